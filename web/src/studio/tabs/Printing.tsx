import { Download, FileCheck, FileText, Palette, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { language } from "../../device/settings";
import { Button } from "../../ui/Button";
import { Choices, Field, Select } from "../../ui/fields";
import { useKit } from "../../words/kit";
import { inLanguage, t } from "../../words/language";
import { FileButton } from "../bringing/files";
import { fileAddress, type PrintWish, useJob } from "../jobs";
import { isSame } from "../paths";

export function Printing() {
  const [printing, proofs] = [useJob("print"), useJob("proofs")];
  const [wish, setWish] = useState<PrintWish>(
    (printing.wish as PrintWish) ?? { kind: "print", paper: "a4", language: language.value },
  );
  const [profile, setProfile] = useState<File>();
  const [usedProfile, setUsedProfile] = useState<File>();
  const isPress = wish.paper === "press";
  const proofsWish = { kind: "proofs", language: wish.language } as const;
  const paper = t("Printed where?", "Hvor skal det trykkes?");
  const noProfile = t("Choose the printer's profile first.", "Velg trykkeriets profil først.");

  function print(): void {
    setUsedProfile(profile);
    void printing.run(wish, isPress ? profile : undefined);
  }

  const isAsAsked = isSame(printing.wish, wish) && (!isPress || profile === usedProfile);
  return (
    <>
      <h2>{t("Print the whole game", "Skriv ut hele spillet")}</h2>
      <div class="pairs">
        <Field label={paper}>
          <Select<PrintWish["paper"]>
            label={paper}
            value={wish.paper}
            onChange={(paper) => setWish({ ...wish, paper })}
            choices={[
              ["a4", t("At home, on A4", "Hjemme, på A4")],
              ["letter", t("At home, on Letter", "Hjemme, på Letter")],
              ["shop", t("A print shop (RGB)", "Kopisenter (RGB)")],
              ["press", t("A press (PDF/X-4)", "Trykkeri (PDF/X-4)")],
            ]}
          />
        </Field>
        <Field label={t("Ask for a quote: boxes", "Be om pris: antall esker")}>
          <input
            class="input"
            type="number"
            min={1}
            defaultValue={wish.boxes ?? ""}
            onInput={({ currentTarget: { value } }) =>
              setWish({ ...wish, boxes: Math.round(Number(value)) || null })
            }
          />
        </Field>
      </div>
      {isPress && (
        <FileButton
          icon={Palette}
          move="profile"
          onFiles={(files) => setProfile(Object.values(files)[0])}
        >
          <span class="cut">
            {profile?.name ??
              t("The printer's CMYK profile (.icc)", "Trykkeriets CMYK-profil (.icc)")}
          </span>
        </FileButton>
      )}
      <Choices<PrintWish["language"]>
        label={t("Language in print", "Språk på trykk")}
        value={wish.language}
        onChange={(language) => setWish({ ...wish, language })}
        choices={[
          ["nb", t("Norwegian", "Norsk")],
          ["en", t("English", "Engelsk")],
        ]}
      />
      <Button icon={Printer} move="print" off={isPress && !profile && noProfile} onClick={print}>
        {t("Make the PDFs", "Lag PDF-ene")}
      </Button>
      {printing.status}
      {isAsAsked && printing.result && <Files job={printing.result} />}
      <h2>{t("Proofs for the sponsors", "Korrektur til sponsorene")}</h2>
      <Button icon={FileCheck} move="proofs" onClick={() => proofs.run(proofsWish)}>
        {t("Make a PDF for each to sign", "Lag en PDF som hver kan signere")}
      </Button>
      {proofs.status}
      {isSame(proofs.wish, proofsWish) && proofs.result && <Files job={proofs.result} />}
    </>
  );
}

function Files({ job }: { job: Schemas["JobState"] }) {
  const name = inLanguage(useKit().edition.name);
  return (
    <div class="row wrap">
      {job.files.map((file) => {
        const isAll = file.endsWith(".zip");
        const Icon = isAll ? Download : FileText;
        return (
          <a
            key={file}
            class={isAll ? "button main" : "button"}
            href={fileAddress(job, file)}
            download={isAll ? `${name} ${file}` : file}
          >
            <Icon size={20} aria-hidden="true" />
            <span class="cut">{isAll ? t("All of them", "Alle sammen") : file}</span>
          </a>
        );
      })}
    </div>
  );
}
