"""Every error as an RFC 9457 problem with a stable `code`."""

from dataclasses import asdict
from typing import Any, NotRequired

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from kvartal.editions import messages
from kvartal.errors import BadInput, IllegalAction
from kvartal.problems import describe
from kvartal.schema.refusals import REASONS, Refusal
from kvartal.server.logs import log_store_failure
from kvartal.server.refusals import REFUSALS, Code, Refused
from kvartal.server.sending import to_json
from kvartal.store.failures import plain_cause


class Problem(TypedDict):
    type: str
    title: str
    status: int
    detail: str
    code: Code | Refusal
    messages: NotRequired[list[dict[str, str]]]


RESPONSES: dict[int | str, dict[str, Any]] = {
    "default": {"model": Problem, "description": "A problem, as application/problem+json"}
}
HTTP_CODES: dict[int, Code] = {404: "not_found", 405: "wrong_method", 413: "too_large"}


def problem_of(error: Exception) -> Problem:
    if isinstance(error, IllegalAction):
        status = 403 if error.code == "not_your_turn" else 422
        return _problem(error.code, status, REASONS[error.code], str(error))
    refusal = _as_refusal(error)
    if refusal.code == "damaged_game":
        # No token can be checked against a damaged table, so the details go only to the log.
        refusal = Refused(refusal.code)
    status, title = REFUSALS[refusal.code]
    problem = _problem(refusal.code, status, title, str(refusal))
    if isinstance(error, messages.Refused):
        # What is wrong with a maker's file is told in both languages.
        problem["messages"] = [asdict(message) for message in error.messages]
    return problem


def problem_response(error: Exception | Problem) -> Response:
    problem = problem_of(error) if isinstance(error, Exception) else error
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}
    body = to_json({**problem, "detail": problem["detail"].encode(errors="replace").decode()})
    status = problem["status"]
    own = error.headers if isinstance(error, HTTPException) else None
    return Response(body, status, own or headers.get(status), "application/problem+json")


def answer_with_problems(app: FastAPI) -> None:
    async def handle(_request: Request, error: Exception) -> Response:
        if isinstance(error, SQLAlchemyError):
            log_store_failure(error)
        return problem_response(error)

    kinds = (Refused, IllegalAction, BadInput, RequestValidationError, HTTPException)
    for kind in (*kinds, SQLAlchemyError):
        app.add_exception_handler(kind, handle)


def _problem(code: Code | Refusal, status: int, title: str, detail: str) -> Problem:
    type = f"urn:kvartal:problem:{code}"
    return {"type": type, "title": title, "status": status, "detail": detail, "code": code}


def _as_refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, BadInput):
        return Refused("bad_input", "; ".join(error.problems))
    if isinstance(error, RequestValidationError):
        invalid: Any = error
        findings = invalid.errors()
        if findings[0]["type"] == "json_invalid":
            return Refused("malformed_request", f"Expected JSON: {findings[0]['ctx']['error']}.")
        if isinstance(error.body, bytes):
            return Refused("malformed_request", "Send JSON, as Content-Type: application/json.")
        problems = describe(invalid, {"body": error.body})[:10]
        is_too_long = any(finding["type"] == "string_too_long" for finding in findings)
        return Refused("too_large" if is_too_long else "malformed_request", "; ".join(problems))
    if isinstance(error, HTTPException):
        code = HTTP_CODES.get(error.status_code, "malformed_request")
        return Refused(code, error.detail if code == "too_large" else "")
    return Refused("store_unavailable", plain_cause(error))
