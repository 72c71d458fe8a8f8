import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { forgetEdition } from "../../device/editions";
import { go } from "../../device/route";
import { language } from "../../device/settings";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/Dialog";
import { attempt } from "../../ui/toast";
import { useKit } from "../../words/kit";
import { inLanguage, t } from "../../words/language";
import { useDraft } from "../draft";
import { fileAddress, useJob } from "../jobs";
import { MakersLink } from "../MakersLink";
import { Checklist } from "./Checklist";
import { Printing } from "./Printing";

export function Publish({ isShown }: { isShown: boolean }) {
  const draft = useDraft();
  const name = inLanguage(useKit().edition.name);
  const [showsLink, showLink] = useState(false);
  const exporting = useJob("export", (job) => {
    const [file = ""] = job.files;
    const download = file.replace("edition", () => name);
    Object.assign(document.createElement("a"), { href: fileAddress(job, file), download }).click();
  });
  const save = (format: Schemas["ExportWish"]["format"]) =>
    exporting.run({ kind: "export", format, language: language.value });

  const remove = () =>
    attempt(async () => {
      await draft.save();
      await draft.ask("DELETE", "");
      forgetEdition(draft.id);
      go("studio");
    });
  return (
    <div class="stack">
      <Checklist isShown={isShown} />
      <Printing />
      <h2>{t("Save and share", "Lagre og del")}</h2>
      <Button icon={Download} move="xlsx" onClick={() => save("xlsx")}>
        {t("A workbook to edit and bring back", "Et regneark du kan endre og hente inn igjen")}
      </Button>
      <Button icon={Download} move="kvartal" onClick={() => save("kvartal")}>
        {t("One file to share, with its pictures", "Én fil til å dele, med bildene")}
      </Button>
      {exporting.status}
      <Button onClick={() => showLink(true)}>
        {t("Edit on another device", "Rediger på en annen enhet")}
      </Button>
      <ConfirmButton
        move="delete"
        name={t("Delete the edition", "Slett utgaven")}
        warning={t(
          "It is gone for good. Games already begun keep their own copy.",
          "Den blir borte for godt. Spill som er i gang, beholder sin egen kopi.",
        )}
        onConfirm={remove}
      />
      {showsLink && <MakersLink onClose={() => showLink(false)} />}
    </div>
  );
}
