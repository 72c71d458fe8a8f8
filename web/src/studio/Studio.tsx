import { useEffect, useMemo } from "preact/hooks";
import { isCode } from "../api/errors";
import { followLink, knownEditions, openDraft } from "../device/editions";
import { redirect } from "../device/route";
import { useAnswer } from "../ui/hooks";
import { Loading, Notice } from "../ui/Notice";
import { tell } from "../ui/toast";
import { KitContext } from "../words/kit";
import { t } from "../words/language";
import { errorText } from "../words/problems";
import { Draft, DraftContext } from "./draft";
import { Editor } from "./Editor";
import { NewLink } from "./MakersLink";
import { Workshop } from "./Workshop";
import "./studio.css";

export default function Studio({ id, token }: { id: string; token: string | undefined }) {
  if (token) return <Followed id={id} token={token} />;
  return id ? <Opened id={id} /> : <Workshop />;
}

function Followed({ id, token }: { id: string; token: string }) {
  const { error } = useAnswer(
    () => followLink(id, token).then(() => redirect("studio", id)),
    `${id}/${token}`,
  );
  const isWrong = isCode(error, "maker_needed");
  const cut = t(
    "The link is cut short, or has been replaced. Copy the whole of it, and try again.",
    "Lenken er kuttet, eller den er byttet ut. Kopier hele, og prøv igjen.",
  );
  useEffect(() => {
    if (!isWrong || !knownEditions.peek()[id]) return;
    tell(cut);
    redirect("studio", id);
  }, [isWrong]);
  if (!error) return <Loading />;
  return <Notice title={isWrong ? cut : errorText(error)}>{isWrong && <NewLink id={id} />}</Notice>;
}

function Opened({ id }: { id: string }) {
  const { value, error } = useAnswer(() => openDraft(id), id);
  const draft = useMemo(() => value && new Draft(id, value), [value]);
  if (error) {
    return (
      <Notice title={errorText(error)}>
        {isCode(error, "maker_needed") && <NewLink id={id} />}
      </Notice>
    );
  }
  if (!draft) return <Loading />;
  return (
    <DraftContext.Provider value={draft}>
      <KitContext.Provider value={draft.kit.value}>
        <Editor />
      </KitContext.Provider>
    </DraftContext.Provider>
  );
}
