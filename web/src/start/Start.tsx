import { ArrowRight, BookOpen, FolderOpen } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { transport } from "../api/chosenTransport";
import { shelf } from "../api/shelf";
import type { Edition } from "../api/types";
import { Swatch } from "../board/Patterns";
import { Scene } from "../board/Scene";
import { keepCreated } from "../device/games";
import { go } from "../device/route";
import { join } from "../lobby/Join";
import { RulesDialog } from "../rules/Rules";
import { OriginalLabel, standsIn } from "../table/Heading";
import { Button } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { submitting } from "../ui/fields";
import { Loading } from "../ui/Notice";
import { useOffline } from "../ui/offline";
import { attempt } from "../ui/toast";
import { Kit, KitContext } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { NewGameOnABoard } from "./Boards";
import { Doors } from "./Doors";
import { TopBar } from "./Preferences";
import { Resume } from "./Resume";
import "./start.css";

export function Start() {
  const offline = useOffline();
  if (!shelf.value) return <Loading />;
  const { editions, sisters } = shelf.value;
  return (
    <main class="page start">
      <TopBar />
      {offline && <offline.Warnings />}
      <h1>{t("What shall we play tonight?", "Hva skal vi spille i kveld?")}</h1>
      <div class="boxes">
        {Object.entries(editions).map(
          ([id, edition]) =>
            !sisters.includes(id) && <GameBox key={id} id={id} edition={edition} />,
        )}
      </div>
      <Doors editions={editions} />
      <Resume />
      <div class="row wrap other-ways">
        {offline ? <offline.OpenEdition /> : <JoinForm />}
        <OpenGame />
      </div>
      {offline && <offline.Keeping />}
      {offline && <offline.Progress />}
    </main>
  );
}

function GameBox({ id, edition }: { id: string; edition: Edition }) {
  const kit = useMemo(() => new Kit(edition), [edition]);
  const [open, setOpen] = useState<"game" | "rules" | null>(null);
  const close = () => setOpen(null);
  const [name, most] = [inLanguage(edition.name), edition.figures.most_players];
  const offline = useOffline();
  const colours = offline?.isClubs(id) ? inColour(edition.theme.colour) : undefined;
  return (
    <KitContext.Provider value={kit}>
      <article class="box sheet" style={colours}>
        <button type="button" data-edition={id} onClick={() => setOpen("game")}>
          <span class="lid">
            <Scene edition={edition} />
          </span>
          <span class="stripe">
            {kit
              .sets()
              .map((set) => set.pattern !== null && <Swatch key={set.id} set={set} class="" />)}
          </span>
          <span class="blurb">
            <span class="label">
              {t(...kit.rules.name)} · {t(`2–${most} players`, `2–${most} spillere`)}
            </span>
            <strong>{name}</strong>
            {edition.description && <span>{inLanguage(edition.description)}</span>}
            {standsIn(edition) && <OriginalLabel />}
          </span>
          <span class="go">
            <ArrowRight size={26} aria-hidden="true" />
          </span>
        </button>
        <Button
          icon={BookOpen}
          label={t(`The rules of ${name}`, `Reglene for ${name}`)}
          onClick={() => setOpen("rules")}
        />
        {offline && <offline.EditionButtons id={id} edition={edition} />}
      </article>
      {open === "game" && <NewGameOnABoard lid={id} onClose={close} />}
      {open === "rules" && <RulesDialog rules={edition.rules} onClose={close} />}
    </KitContext.Provider>
  );
}

function JoinForm() {
  const [code, setCode] = useState("");
  return (
    <form
      class="row"
      onSubmit={submitting(() => attempt(async () => go("game", await join(code))))}
    >
      <input
        class="input"
        required
        maxLength={20}
        autocapitalize="characters"
        autocomplete="off"
        aria-label={t("Join code", "Spillkode")}
        placeholder={t("Have a join code?", "Har du en spillkode?")}
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
      />
      <Button submits>{t("Join", "Bli med")}</Button>
    </form>
  );
}

function OpenGame() {
  async function open(file: File): Promise<void> {
    const created = await transport.importGame(file);
    keepCreated(created);
    go("game", created.id);
  }
  return (
    <FileButton icon={FolderOpen} accept=".json,application/json" onFile={open}>
      {t("Open a saved game", "Åpne et lagret spill")}
    </FileButton>
  );
}

/** The arrow on a club's box has the club's colour. */
function inColour(colour: string) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    parseInt(colour.slice(at, at + 2), 16),
  );
  const isLight = 0.3 * red + 0.59 * green + 0.11 * blue > 150;
  return {
    "--main": colour,
    "--main-edge": "var(--shade)",
    "--on-main": isLight ? "var(--night)" : "var(--snow)",
  };
}
