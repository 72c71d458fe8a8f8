import { TriangleAlert } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { call } from "../../api/http";
import type { Edition, Rules, Schemas } from "../../api/types";
import { Board } from "../../board/Board";
import { RULE_SETS } from "../../rulesets/registry";
import { Button } from "../../ui/Button";
import { Check, Field, Select } from "../../ui/fields";
import { attempt, tell } from "../../ui/toast";
import { Kit, KitContext } from "../../words/kit";
import { inLanguage, t } from "../../words/language";
import { errorText } from "../../words/problems";
import { startDraft } from "../creating";
import type { Draft } from "../draft";
import type { Data } from "../paths";
import { cellId, ListTable } from "./ListTable";
import "./bringing.css";

interface Choices {
  rules: Rules | null;
  encoding: string | null;
  sheet: string | null;
  columns: Record<string, string>;
  left_out: number[];
  fills_up: boolean;
}

interface Props {
  file: File;
  /** Without it, the list becomes a new edition. */
  draft?: Draft;
  /** The game, for a list that does not show which it is for. */
  rules?: Rules;
  isChosen?: boolean;
  onClose: () => void;
}

const ENCODINGS = ["utf-8", "windows-1252", "mac-roman", "cp850", "windows-1250", "windows-1257"];

/** A list as the studio reads it, to be corrected before it is used. */
export function ListPreview({ file, draft, rules, isChosen, onClose }: Props) {
  const [choices, setChoices] = useState<Choices>({
    rules: (isChosen && rules) || null,
    encoding: null,
    sheet: null,
    columns: {},
    left_out: [],
    fills_up: false,
  });
  const choose = (more: Partial<Choices>) => setChoices({ ...choices, ...more });
  const query = `?${new URLSearchParams({ name: file.name.slice(-200), choices: JSON.stringify(choices) })}`;
  const [read, setRead] = useState<{
    query: string;
    preview: Schemas["ReadList"];
    before?: Data;
  }>();
  const [error, setError] = useState<unknown>(null);
  const [isMaking, setMaking] = useState(false);

  async function ask(isWanted: () => boolean): Promise<void> {
    setError(null);
    const before = await draft?.ready();
    const preview = await (draft
      ? draft.ask<Schemas["ReadList"]>("POST", `/list${query}`, file)
      : call<Schemas["ReadList"]>("POST", `/app/studio/preview${query}`, { body: file }));
    if (!isWanted()) return;
    if (!preview.rules && !choices.rules && rules && preview.rows.length) choose({ rules });
    else setRead({ query, preview, before });
  }

  useEffect(() => {
    let isWanted = true;
    ask(() => isWanted).catch((failure) => isWanted && setError(failure));
    return () => {
      isWanted = false;
    };
  }, [query]);

  const preview = read?.preview;
  const kit = useMemo(() => {
    const pictures = { ...draft?.pictures.peek(), ...preview?.pictures };
    return preview?.edition && new Kit({ ...(preview.edition as Edition), pictures });
  }, [preview]);

  async function use(): Promise<void> {
    if (!preview || isMaking) return;
    if (draft && read.before) {
      draft.addPictures(preview.pictures);
      draft.take(read.before, preview.edition, t("The new list", "Den nye listen"));
      tell(t("The edition is updated.", "Utgaven er oppdatert."));
      return onClose();
    }
    setMaking(true);
    await attempt(() => startDraft(`import${query}`, file));
    setMaking(false);
  }

  function chooseColumn(letter: string, field: string): void {
    const others = Object.entries(choices.columns).filter(
      ([, it]) => it !== field || it === "skip",
    );
    choose({ columns: { ...Object.fromEntries(others), [letter]: field } });
  }

  const isBusy = (read?.query !== query && !error) || isMaking;
  const reading = t("Reading the list …", "Leser listen …");
  const notYet = t("Put right what is marked first.", "Rett det som er merket, først.");
  return (
    <main class="preview" aria-busy={isBusy}>
      <header class="row wrap">
        <h1 class="cut grow">{file.name}</h1>
        <Button onClick={onClose}>{t("Cancel", "Avbryt")}</Button>
        <Button
          look="main"
          move="use-list"
          off={isBusy ? reading : (!kit || error !== null) && notYet}
          onClick={use}
        >
          {draft ? t("Update the edition", "Oppdater utgaven") : t("Make the game", "Lag spillet")}
        </Button>
      </header>
      <div class="preview-list stack">
        {error !== null && (
          <div class="aside failure row" role="alert">
            <p class="grow">{errorText(error)}</p>
            <Button onClick={() => ask(() => true).catch(setError)}>
              {t("Try again", "Prøv igjen")}
            </Button>
          </div>
        )}
        {!preview && isBusy && <p class="aside">{reading}</p>}
        {kit && draft && (
          <Lines
            title={t("This will change", "Dette blir endret")}
            name="changes"
            lines={preview?.changes.map(inLanguage) ?? []}
            none={t("Nothing: the list says the same.", "Ingenting: listen sier det samme.")}
          />
        )}
        {preview && <Settings {...{ preview, choices, choose }} hasGame={!draft} />}
        {preview && <Problems problems={preview.problems} />}
        {preview && preview.rows.length > 0 && (
          <ListTable
            preview={preview}
            columns={choices.columns}
            leftOut={choices.left_out}
            onColumn={chooseColumn}
            onLeaveOut={(left_out) => choose({ left_out })}
          />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="preview-result stack" tabIndex={0}>
        {kit && (
          <KitContext.Provider value={kit}>
            <Board holdings={[]} tokens={[]} />
          </KitContext.Provider>
        )}
        {!!preview?.notes.length && (
          <Lines
            title={t("How the list is read", "Slik er listen lest")}
            name="notes"
            lines={preview.notes.map(({ text }) => inLanguage(text))}
          />
        )}
      </div>
    </main>
  );
}

const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

function Lines(props: { title: string; name: string; lines: string[]; none?: string }) {
  return (
    <section class="aside told" data-told={props.name}>
      <h2>{props.title}</h2>
      <ul>
        {(props.lines.length ? props.lines : [props.none ?? ""]).map((line) => (
          <li key={line}>{sentence(line)}</li>
        ))}
      </ul>
    </section>
  );
}

function Problems({ problems }: { problems: Schemas["Remark"][] }) {
  const show = ({ row, column }: Schemas["Remark"]) =>
    document
      .getElementById(cellId(row, column))
      ?.scrollIntoView({ block: "center", inline: "center" });
  return (
    <div class="picks list-problems" role="alert">
      {problems.map((problem) => (
        <Button key={problem.text.en} icon={TriangleAlert} onClick={() => show(problem)}>
          <span class="grow">{sentence(inLanguage(problem.text))}</span>
        </Button>
      ))}
    </div>
  );
}

interface SettingsProps {
  preview: Schemas["ReadList"];
  choices: Choices;
  choose: (more: Partial<Choices>) => void;
  hasGame: boolean;
}

function Settings({ preview, choices, choose, hasGame }: SettingsProps) {
  const menu = <T,>(label: string, value: T, all: [T, string][], onChange: (value: T) => void) => (
    <Field label={label}>
      <Select label={label} value={value} choices={all} onChange={onChange} />
    </Field>
  );
  return (
    <>
      <div class="pairs">
        {hasGame &&
          menu(
            t("Game", "Spill"),
            choices.rules ?? preview.rules,
            Object.entries(RULE_SETS).map(([id, { name }]) => [id, t(...name)]),
            (rules) => choose({ rules: rules as Rules }),
          )}
        {preview.sheets.length > 1 &&
          menu(
            t("Sheet", "Ark"),
            preview.sheet,
            preview.sheets.map((name) => [name, name]),
            (sheet) => choose({ sheet, columns: {}, left_out: [] }),
          )}
        {preview.is_text &&
          menu<string | null>(
            t("If letters look wrong", "Ser bokstavene feil ut?"),
            choices.encoding,
            [
              [null, t("Find the encoding", "Finn tegnkodingen")],
              ...ENCODINGS.map((name): [string, string] => [name, name]),
            ],
            (encoding) => choose({ encoding }),
          )}
      </div>
      {preview.is_short && (
        <Check
          label={t("Fill up with free places", "Fyll opp med ledige plasser")}
          hint={t(
            "Those who sign later take them, when you bring the list again.",
            "De som kommer til senere, får dem når du henter inn listen på nytt.",
          )}
          checked={choices.fills_up}
          onChange={(fills_up) => choose({ fills_up })}
        />
      )}
    </>
  );
}
