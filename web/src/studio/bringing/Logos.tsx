import { zipSync } from "fflate";
import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import { useAnswer } from "../../ui/hooks";
import { inLanguage, t } from "../../words/language";
import { errorText } from "../../words/problems";
import { type Draft, useDraft } from "../draft";
import { edited } from "../edits";
import type { Files } from "./files";

async function send(draft: Draft, files: Files) {
  const parts: Record<string, Uint8Array> = {};
  for (const [name, file] of Object.entries(files))
    parts[name] = new Uint8Array(await file.arrayBuffer());
  const before = await draft.ready();
  const zip = new Blob([zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>]);
  return { before, ...(await draft.ask<Schemas["DroppedLogos"]>("POST", "/logos", zip)) };
}

/** Shows which sponsor each file is taken for, and asks about the doubtful ones. */
export function Logos({ files, onClose }: { files: Files; onClose: () => void }) {
  const draft = useDraft();
  const { value, error } = useAnswer(() => send(draft, files), "");
  const [answers, setAnswers] = useState<Record<string, number | null>>({});
  const title = t("Logos", "Logoer");
  if (!value) {
    return (
      <Dialog title={title} onClose={onClose} wide tall>
        <p class={error ? "aside failure" : "aside"} role="status">
          {error ? errorText(error) : t("Reading the logos …", "Leser logoene …")}
        </p>
      </Dialog>
    );
  }
  const { before, logos, sponsors } = value;
  const owner = ({ file, is_sure, sponsor }: Schemas["DroppedLogo"]) =>
    answers[file] === undefined ? (is_sure ? sponsor : null) : answers[file];
  const chosen = logos.filter((logo) => owner(logo) !== null);
  const names = sponsors.map(({ name }) => inLanguage(name));
  const lacking = names.filter(
    (_, at) => sponsors[at]?.lacks_logo && !chosen.some((logo) => owner(logo) === at),
  );

  function give(file: string, sponsor: number | null): void {
    const rivals = chosen.filter((logo) => owner(logo) === sponsor).map(({ file }) => [file, null]);
    setAnswers({ ...answers, ...Object.fromEntries(rivals), [file]: sponsor });
  }

  function use(): void {
    let next = before;
    for (const logo of chosen) {
      for (const path of sponsors[Number(owner(logo))]?.paths ?? [])
        next = edited(next, path, logo.id);
    }
    draft.addPictures(Object.fromEntries(chosen.map(({ id, address }) => [id, address])));
    draft.take(before, next, title);
    onClose();
  }

  const groups: [string, Schemas["DroppedLogo"][]][] = [
    [t("Whose are these?", "Hvem sine er disse?"), logos.filter((it) => it.id && !it.is_sure)],
    [t("Cannot be used", "Kan ikke brukes"), logos.filter((it) => it.problem)],
    [t("Matched by name", "Funnet på navnet"), logos.filter((it) => it.is_sure)],
  ];
  const choices = names.map((name, at): [number | null, string] => [at, name]);
  const footer = (
    <Button
      look="main"
      move="use-logos"
      off={!chosen.length && t("No logo has a sponsor.", "Ingen logo har en sponsor.")}
      onClick={use}
    >
      {t(`Use the logos (${chosen.length})`, `Bruk logoene (${chosen.length})`)}
    </Button>
  );
  const rows = (some: Schemas["DroppedLogo"][]) =>
    some.map((logo) => (
      <li key={logo.file} class="row wrap" data-file={logo.file}>
        {logo.address && <img class="thumb" src={logo.address} alt="" />}
        <span class="grow cut">{logo.file}</span>
        {logo.problem ? (
          <span class="loss">{inLanguage(logo.problem)}</span>
        ) : (
          <Select
            label={t(`Sponsor for ${logo.file}`, `Sponsor for ${logo.file}`)}
            value={owner(logo)}
            choices={[[null, t("Not used", "Ikke i bruk")], ...choices]}
            onChange={(sponsor) => give(logo.file, sponsor)}
          />
        )}
        {logo.sponsor !== null && !logo.is_sure && (
          <Button
            pressed={owner(logo) === logo.sponsor}
            onClick={() => give(logo.file, logo.sponsor)}
          >
            {t(`Yes, it is ${names[logo.sponsor]}`, `Ja, det er ${names[logo.sponsor]}`)}
          </Button>
        )}
      </li>
    ));
  const section = ([heading, some]: (typeof groups)[number]) =>
    some.length > 0 && (
      <section key={heading}>
        <h3>{heading}</h3>
        <ul class="lines logos">{rows(some)}</ul>
      </section>
    );
  return (
    <Dialog title={title} onClose={onClose} footer={footer} wide tall>
      {groups.slice(0, 2).map(section)}
      <p class="aside lacking">
        {lacking.length
          ? `${t("Still without a logo", "Fortsatt uten logo")}: ${lacking.join(" · ")}`
          : t("Every sponsor has a logo.", "Alle sponsorene har logo.")}
      </p>
      {groups.slice(2).map(section)}
    </Dialog>
  );
}
