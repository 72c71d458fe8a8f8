import { Settings } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  endsTurnItself,
  guardsTaps,
  language,
  showsTips,
  sound,
  speed,
  theme,
  tipsSeen,
} from "../device/settings";
import { Brand } from "../ui/Brand";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Check, Choices } from "../ui/fields";
import { t } from "../words/language";

function bound<T>(setting: { value: T }, then?: () => void) {
  return (value: T) => {
    setting.value = value;
    then?.();
  };
}

export function Looks() {
  return (
    <>
      <Choices
        label={t("Language", "Språk")}
        value={language.value}
        onChange={bound(language)}
        choices={[
          ["nb", "Norsk"],
          ["en", "English"],
        ]}
      />
      <Choices
        label={t("Theme", "Utseende")}
        value={theme.value}
        onChange={bound(theme)}
        choices={[
          ["auto", t("Automatic", "Automatisk")],
          ["light", t("Light", "Lyst")],
          ["dark", t("Dark", "Mørkt")],
        ]}
      />
      <Check label={t("Sound", "Lyd")} checked={sound.value} onChange={bound(sound)} />
    </>
  );
}

/** What each device chooses for itself. */
export function Preferences({ onSpeed }: { onSpeed?: () => void }) {
  return (
    <>
      <Looks />
      <Choices
        label={t("Speed", "Tempo")}
        value={speed.value}
        onChange={bound(speed, onSpeed)}
        choices={[
          ["slow", t("Slow", "Rolig")],
          ["normal", t("Normal", "Vanlig")],
          ["fast", t("Fast", "Raskt")],
          ["instant", t("Instant", "Straks")],
        ]}
      />
      <div>
        <Check
          label={t("End my turn by itself", "Avslutt turen min automatisk")}
          checked={endsTurnItself.value}
          onChange={bound(endsTurnItself)}
        />
        <Check
          label={t("Hold back stray taps", "Stopp feiltrykk")}
          hint={t(
            "A double tap counts once, and a button that has just changed waits a moment.",
            "Et dobbelttrykk teller én gang, og en knapp som nettopp er endret, venter et øyeblikk.",
          )}
          checked={guardsTaps.value}
          onChange={bound(guardsTaps)}
        />
        <Check
          label={t("Explain each new kind of square", "Forklar hver ny type felt")}
          checked={showsTips.value}
          onChange={bound(showsTips, () => bound(tipsSeen)([]))}
        />
      </div>
    </>
  );
}

export function TopBar() {
  const [isOpen, setOpen] = useState(false);
  const isNorwegian = language.value === "nb";
  return (
    <header class="row">
      <Brand />
      <span class="grow" />
      <Button look="quiet" onClick={() => bound(language)(isNorwegian ? "en" : "nb")}>
        <span lang={isNorwegian ? "en" : "nb"}>{isNorwegian ? "English" : "Norsk"}</span>
      </Button>
      <Button
        look="quiet"
        icon={Settings}
        label={t("Settings", "Innstillinger")}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={t("Settings", "Innstillinger")} onClose={() => setOpen(false)}>
          <Preferences />
        </Dialog>
      )}
    </header>
  );
}
