# Finds a Python that is new enough, and hands over to start.py. PYTHON names one.
if [ -n "${PYTHON:-}" ]; then
    pythons=named
else
    pythons="python3 python python3.11 python3.12 python3.13 python3.14 python3.15"
fi
for python in $pythons; do
    python=${PYTHON:-$python}
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1; then
        exec "$python" -I "$(dirname "$0")/start.py" "$@"
    fi
done
echo "Kvartal needs Python 3.11 or newer, and found none${PYTHON:+ at $PYTHON}." >&2
exit 1
