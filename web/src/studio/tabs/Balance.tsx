import { ChartColumn, Download, ExternalLink, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { language } from "../../device/settings";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/fields";
import { tell } from "../../ui/toast";
import { useKit } from "../../words/kit";
import { inLanguage, t } from "../../words/language";
import { useDraft } from "../draft";
import { fileAddress, useJob } from "../jobs";
import { stampOf } from "../paths";

export function Balance() {
  const draft = useDraft();
  const { edition } = useKit();
  const [wish, setWish] = useState({
    players: Math.min(4, edition.figures.most_players),
    minutes: 60,
    roll: 25,
    auction: 40,
    trade: 90,
  });
  const report = useJob("report", (_, { stamp }) => draft.remember({ reported: stamp }));
  const tuning = useJob("tune", ({ edition: tuned }, { stamp }) => {
    const now = draft.data.peek();
    if (stampOf(now) === stamp) draft.take(now, tuned, t("The tuning", "Justeringen"));
    else
      tell(
        t(
          "You changed the edition meanwhile, so the tuning is not used. Run it again.",
          "Du endret utgaven underveis, så justeringen er ikke brukt. Kjør den på nytt.",
        ),
      );
  });
  const { players, minutes, ...seconds } = wish;
  const asked = { language: language.value, players, minutes, seconds };
  const number = (name: keyof typeof wish, label: string) => (
    <Field label={label}>
      <input
        class="input"
        type="number"
        min={0}
        defaultValue={wish[name]}
        onInput={(event) =>
          setWish({ ...wish, [name]: Math.round(Number(event.currentTarget.value)) })
        }
      />
    </Field>
  );

  const address = report.result && fileAddress(report.result, "report.html");
  return (
    <div class="stack">
      {number("players", t("Players", "Antall spillere"))}
      <h2>{t("How does it play?", "Hvordan er det å spille?")}</h2>
      <p>
        {t(
          "Bots play many games. The report shows how long they last, whether they are fair, and how often each sponsor is visited.",
          "Boter spiller mange spill. Rapporten viser hvor lenge de varer, om de er rettferdige, og hvor ofte hver sponsor får besøk.",
        )}
      </p>
      <Button
        icon={ChartColumn}
        move="report"
        onClick={() => report.run({ kind: "report", ...asked })}
      >
        {t("Make the report", "Lag rapporten")}
      </Button>
      {report.status}
      {address && (
        <div class="row even">
          <a class="button main" href={address} target="_blank" rel="noreferrer">
            <ExternalLink size={20} aria-hidden="true" />
            {t("Open the report", "Åpne rapporten")}
          </a>
          <a class="button" href={address} download={`${inLanguage(edition.name)}.html`}>
            <Download size={20} aria-hidden="true" />
            {t("Save it", "Lagre den")}
          </a>
        </div>
      )}
      <h2>{t("Tune it to a length", "Juster lengden")}</h2>
      <p>
        {t(
          "The studio changes the figures that you have not locked. Undo takes it back.",
          "Verkstedet endrer tallene du ikke har låst. Du kan angre etterpå.",
        )}
      </p>
      {number("minutes", t("Minutes", "Minutter"))}
      <Button
        icon={SlidersHorizontal}
        move="tune"
        onClick={() => tuning.run({ kind: "tune", ...asked })}
      >
        {t(
          `Tune to ${minutes} minutes with ${players} players`,
          `Juster til ${minutes} minutter med ${players} spillere`,
        )}
      </Button>
      {tuning.status}
      <details class="fold">
        <summary>{t("How minutes are estimated", "Slik anslås minuttene")}</summary>
        <div class="pairs">
          {number("roll", t("Seconds a roll", "Sekunder per kast"))}
          {number("auction", t("Seconds an auction", "Sekunder per auksjon"))}
          {number("trade", t("Seconds a trade", "Sekunder per bytte"))}
        </div>
      </details>
    </div>
  );
}
