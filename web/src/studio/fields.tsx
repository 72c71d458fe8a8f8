import { ImagePlus, Languages, Lock, LockOpen, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Schemas, Text } from "../api/types";
import { Button } from "../ui/Button";
import { AmountInput, Select } from "../ui/fields";
import { attempt } from "../ui/toast";
import { useKit } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { useDraft } from "./draft";
import { edited } from "./edits";
import { isWithin, markOf, type Path } from "./paths";

export interface FieldProps {
  path: Path;
  label: string;
}

/** The problems at a place; with `deep`, those inside it too. */
export function Problems({ path, deep }: { path: Path; deep?: boolean }) {
  const here = useDraft().problems.value.filter(
    (problem) => isWithin(problem.path, path) && (deep || problem.path.length === path.length),
  );
  return (
    <div class="problems" role="status">
      {[...new Set(here.map((problem) => inLanguage(problem.message)))].map((message) => (
        <p key={message}>{message}</p>
      ))}
    </div>
  );
}

/** A field's label, whether the studio filled it in, its lock, and its problems. */
function Frame({
  path,
  label,
  locks,
  children,
}: FieldProps & { locks?: boolean; children: ComponentChildren }) {
  const draft = useDraft();
  const [row, field] = markOf(path);
  const marks = (name: string) => (draft.get([...row, name]) ?? []) as string[];
  const isLocked = marks("locked").includes(field);
  const isWrong = draft.problems.value.some((problem) => isWithin(problem.path, path));
  const toggle = () =>
    draft.set(
      [...row, "locked"],
      isLocked ? marks("locked").filter((one) => one !== field) : [...marks("locked"), field],
    );
  return (
    <div class={`field studio-field ${isWrong ? "wrong" : ""}`} data-field={path.join("/")}>
      <p class="label">
        {label}{" "}
        {marks("filled").includes(field) && <span class="badge">{t("filled in", "fylt ut")}</span>}
      </p>
      <div class="row">
        {children}
        {locks && (
          <Button
            look="quiet"
            icon={isLocked ? Lock : LockOpen}
            pressed={isLocked}
            label={t(`Keep when tuning: ${label}`, `Behold ved justering: ${label}`)}
            onClick={toggle}
          />
        )}
      </div>
      <Problems path={path} deep />
    </div>
  );
}

function Amount({ path, label }: FieldProps) {
  const draft = useDraft();
  return (
    <AmountInput
      label={label}
      placeholder=""
      value={(draft.get(path) ?? null) as number | null}
      onChange={(amount) => draft.type(path, amount, label)}
    />
  );
}

export function AmountField({ locks = true, ...field }: FieldProps & { locks?: boolean }) {
  return (
    <Frame {...field} locks={locks}>
      <Amount {...field} />
    </Frame>
  );
}

/** A table of amounts, such as a street's rents. */
export function AmountsField({ names, ...field }: FieldProps & { names: string[] }) {
  return (
    <Frame {...field} locks>
      <div class="amounts grow">
        {names.map((name, index) => (
          <div key={name}>
            <small class="soft">{name}</small>
            <Amount path={[...field.path, index]} label={`${field.label}: ${name}`} />
          </div>
        ))}
      </div>
    </Frame>
  );
}

interface InputProps extends FieldProps {
  type: "text" | "number" | "color";
  /** When it is emptied, the field is removed. */
  isOptional?: boolean;
  /** What is stored of the text. */
  tidy?: (text: string) => string;
}

export function InputField({ type, isOptional, tidy = String, ...field }: InputProps) {
  const draft = useDraft();
  const [typed, setTyped] = useState<string | null>(null);
  const change = (text: string) => {
    setTyped(text);
    const number = text === "" ? null : Number(text);
    const value = type === "number" ? number : tidy(text);
    draft.type(field.path, isOptional && !text.trim() ? undefined : value, field.label);
  };
  return (
    <Frame {...field}>
      <input
        class="input"
        type={type as "text"}
        aria-label={field.label}
        value={typed ?? String(draft.get(field.path) ?? "")}
        onInput={(event) => change(event.currentTarget.value)}
        onBlur={() => setTyped(null)}
      />
    </Frame>
  );
}

/** One text for both languages, until the maker gives each its own. */
export function TextField({ long, ...field }: FieldProps & { long?: boolean }) {
  const draft = useDraft();
  const text = (draft.get(field.path) ?? { nb: "", en: "" }) as Text;
  const [isSplit, split] = useState(text.nb !== text.en);
  const Input = long ? "textarea" : "input";
  const box = (label: string, value: string, changed: (typed: string) => Partial<Text>) => (
    <Input
      class="input"
      aria-label={label}
      value={value}
      onInput={(event: Event) =>
        draft.type(
          field.path,
          { ...text, ...changed((event.target as HTMLInputElement).value) },
          field.label,
        )
      }
    />
  );
  return (
    <Frame {...field}>
      {isSplit || text.nb !== text.en ? (
        <div class="grow">
          <small class="soft">{t("Norwegian", "Norsk")}</small>
          {box(t(`${field.label}, Norwegian`, `${field.label}, norsk`), text.nb, (nb) => ({ nb }))}
          <small class="soft">{t("English", "Engelsk")}</small>
          {box(t(`${field.label}, English`, `${field.label}, engelsk`), text.en, (en) => ({ en }))}
        </div>
      ) : (
        <>
          {box(field.label, text.nb, (both) => ({ nb: both, en: both }))}
          <Button
            look="quiet"
            icon={Languages}
            label={t(`Translate: ${field.label}`, `Oversett: ${field.label}`)}
            onClick={() => split(true)}
          />
        </>
      )}
    </Frame>
  );
}

export function ChoiceField<T>({
  choices,
  onChange,
  ...field
}: FieldProps & { choices: [T, string][]; onChange?: (value: T) => void }) {
  const draft = useDraft();
  return (
    <Frame {...field}>
      <Select
        label={field.label}
        value={draft.get(field.path) as T}
        choices={choices}
        onChange={onChange ?? ((value) => draft.set(field.path, value, field.label))}
      />
    </Frame>
  );
}

export function PictureField({ isCentre, ...field }: FieldProps & { isCentre?: boolean }) {
  const draft = useDraft();
  const address = useKit().picture(draft.get(field.path) as string | undefined);
  const picker = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    // The square may be moved while its logo is on its way.
    const before = draft.data.peek();
    await attempt(async () => {
      const added = await draft.ask<Schemas["NewPicture"]>(
        "POST",
        `/pictures?centre=${!!isCentre}`,
        file,
      );
      draft.addPictures({ [added.id]: added.address });
      draft.take(before, edited(before, field.path, added.id), field.label);
    });
    setBusy(false);
    input.value = "";
  }
  return (
    <Frame {...field}>
      {address && <img class="thumb" src={address} alt={field.label} />}
      <Button icon={ImagePlus} onClick={() => picker.current?.click()}>
        {isBusy ? t("Reading it …", "Leser bildet …") : t("Choose a picture", "Velg et bilde")}
      </Button>
      {address && (
        <Button
          look="quiet"
          icon={Trash2}
          label={t("Remove the picture", "Fjern bildet")}
          onClick={() => draft.set(field.path, undefined, field.label)}
        />
      )}
      <input
        ref={picker}
        hidden
        type="file"
        accept="image/*"
        onChange={(event) => upload(event.currentTarget)}
      />
    </Frame>
  );
}

/** A card's or a banknote's sponsor. Without a name there is none. */
export function SponsorFields({ path }: { path: Path }) {
  const draft = useDraft();
  const sponsor = draft.get(path) as Schemas["Sponsor"] | undefined;
  const label = t("Sponsor", "Sponsor");
  return (
    <>
      <Frame path={[...path, "name"]} label={label}>
        <input
          class="input"
          aria-label={label}
          value={sponsor?.name ?? ""}
          onInput={({ currentTarget: { value: name } }) =>
            draft.type(path, name ? { ...sponsor, name } : undefined, label)
          }
        />
      </Frame>
      {sponsor && (
        <PictureField path={[...path, "logo"]} label={t("The sponsor's logo", "Sponsorens logo")} />
      )}
    </>
  );
}
