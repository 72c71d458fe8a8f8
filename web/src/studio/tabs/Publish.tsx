import { Download, FileText, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { forgetEdition } from "../../device/editions";
import { go } from "../../device/route";
import { language } from "../../device/settings";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/Dialog";
import { Choices } from "../../ui/fields";
import { attempt } from "../../ui/toast";
import { useKit } from "../../words/kit";
import { inLanguage, t } from "../../words/language";
import { useDraft } from "../draft";
import { fileAddress, useJob } from "../jobs";
import { MakersLink } from "../MakersLink";
import { isSame } from "../paths";

export function Publish() {
  const draft = useDraft();
  const name = inLanguage(useKit().edition.name);
  const printing = useJob("print");
  const last = printing.wish as Schemas["PrintWish"] | undefined;
  const [paper, setPaper] = useState(last?.paper ?? "a4");
  const [printed, setPrinted] = useState(last?.language ?? language.value);
  const [showsLink, showLink] = useState(false);
  const wish = { kind: "print", paper, language: printed } as const;
  const kit = isSame(printing.wish, wish) && printing.result;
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
      <h2>{t("Print the whole game", "Skriv ut hele spillet")}</h2>
      <Choices
        label={t("Paper", "Papir")}
        value={paper}
        onChange={setPaper}
        choices={[
          ["a4", t("A4, at home", "A4, hjemme")],
          ["letter", t("Letter, at home", "Letter, hjemme")],
          ["shop", t("For a print shop", "Til trykkeri")],
        ]}
      />
      <Choices
        label={t("Language in print", "Språk på trykk")}
        value={printed}
        onChange={setPrinted}
        choices={[
          ["nb", t("Norwegian", "Norsk")],
          ["en", t("English", "Engelsk")],
        ]}
      />
      <Button icon={Printer} move="print" onClick={() => printing.run(wish)}>
        {t("Make the PDFs", "Lag PDF-ene")}
      </Button>
      {printing.status}
      {kit && (
        <div class="row wrap">
          {kit.files.map((file) => (
            <a
              key={file}
              class={file === "print.zip" ? "button main" : "button"}
              href={fileAddress(kit, file)}
              download={file === "print.zip" ? `${name}.zip` : file}
            >
              {file === "print.zip" ? (
                <Download size={20} aria-hidden="true" />
              ) : (
                <FileText size={20} aria-hidden="true" />
              )}
              {file === "print.zip" ? t("All of them", "Alle sammen") : file}
            </a>
          ))}
        </div>
      )}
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
