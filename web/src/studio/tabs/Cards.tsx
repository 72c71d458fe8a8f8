import { Plus, Trash2 } from "lucide-preact";
import type { Card, Schemas } from "../../api/types";
import { Button } from "../../ui/Button";
import { AmountInput, Check } from "../../ui/fields";
import { tell } from "../../ui/toast";
import { useKit } from "../../words/kit";
import { inLanguage, t } from "../../words/language";
import { useDraft } from "../draft";
import { withEffect } from "../edits";
import { effectsOf, newCard, unusedId } from "../effects";
import {
  AmountField,
  ChoiceField,
  InputField,
  Problems,
  SponsorFields,
  TextField,
} from "../fields";
import { Row, type Selection } from "./Row";

const PLACEHOLDERS = ["amount", "square", "steps", "per_house", "per_hotel", "set"];

export function Cards(selection: Selection) {
  const draft = useDraft();
  const kit = useKit();
  const cards: Card[] = kit.edition.cards;
  const { decks } = kit.rules;

  function add(deck: Card["deck"]): void {
    draft.set(
      ["cards"],
      [...cards, newCard(kit.edition, "collect", unusedId("card", cards), deck)],
    );
    selection.choose(cards.length);
  }

  function remove(index: number): void {
    draft.set(["cards"], cards.toSpliced(index, 1));
    selection.choose(null);
  }

  return (
    <>
      <Problems path={["cards"]} />
      {decks.map((deck) => (
        <section key={deck} class="stack">
          <h2>
            {kit.deckName(deck)}{" "}
            <span class="soft">
              {cards.reduce((count, card) => count + (card.deck === deck ? card.copies : 0), 0)}
            </span>
          </h2>
          <ol class="lines rows">
            {cards.map(
              (card, index) =>
                card.deck === deck && (
                  <Row
                    key={card.id}
                    {...selection}
                    path={["cards", index]}
                    summary={<span class="grow">{kit.cardText(card)}</span>}
                  >
                    <CardFields card={card} index={index} />
                    <Button look="danger" icon={Trash2} onClick={() => remove(index)}>
                      {t("Remove the card", "Fjern kortet")}
                    </Button>
                  </Row>
                ),
            )}
          </ol>
          <Button icon={Plus} onClick={() => add(deck)}>
            {t(`A new card in ${kit.deckName(deck)}`, `Nytt kort i ${kit.deckName(deck)}`)}
          </Button>
        </section>
      ))}
    </>
  );
}

function CardFields({ card, index }: { card: Card; index: number }) {
  const draft = useDraft();
  const kit = useKit();
  const { edition } = kit;
  const at = (field: string) => ["cards", index, field];
  function changeEffect(effect: Card["effect"]): void {
    const next = withEffect(edition, card, effect);
    draft.set(["cards", index], next, t("What it does", "Hva kortet gjør"));
    if (next.text === card.text)
      tell(t("The text is kept. See that it still fits.", "Teksten er beholdt. Se at den passer."));
  }
  const holes = PLACEHOLDERS.filter((name) => name in card)
    .map((name) => `{${name}}`)
    .join(" ");
  const amounts: [string, string][] = [
    ["amount", t("Amount", "Beløp")],
    ["per_house", t("For each house", "For hvert hus")],
    ["per_hotel", t("For each hotel", "For hvert hotell")],
  ];
  return (
    <>
      <ChoiceField
        path={at("effect")}
        label={t("What it does", "Hva kortet gjør")}
        choices={effectsOf(edition).map(([effect, name]) => [effect, t(...name)])}
        onChange={changeEffect}
      />
      <div class="pairs">
        {amounts.map(
          ([field, label]) =>
            field in card && <AmountField key={field} path={at(field)} label={label} />,
        )}
        {"square" in card && (
          <ChoiceField
            path={at("square")}
            label={t("To the square", "Til feltet")}
            choices={edition.squares.map((_, square) => [
              square,
              `${square}. ${kit.place(square)}`,
            ])}
          />
        )}
        {"steps" in card && (
          <InputField
            type="number"
            path={at("steps")}
            label={t("Squares (minus is back)", "Antall felt (minus er bakover)")}
          />
        )}
        {"rent_factor" in card && (
          <InputField
            type="number"
            path={at("rent_factor")}
            label={t("Times the rent", "Ganger leien")}
          />
        )}
        {"who" in card && (
          <ChoiceField
            path={at("who")}
            label={t("Who it affects", "Hvem det gjelder")}
            choices={[
              ["drawer", t("The drawer", "Den som trekker")],
              ["others", t("All the others", "Alle de andre")],
              ["everyone", t("Everyone", "Alle")],
            ]}
          />
        )}
        {(card.effect === "dividend" || card.effect === "levy") && (
          <ChoiceField<string | undefined>
            path={at("set")}
            label={t("Shares in", "Aksjer i")}
            choices={[
              [undefined, t("Every series", "Alle serier")],
              ...edition.sets.map((set): [string, string] => [set.id, inLanguage(set.name)]),
            ]}
          />
        )}
        <InputField type="number" path={at("copies")} label={t("Copies", "Antall kort")} />
      </div>
      {"start_money" in card && (
        <Check
          label={t("Passing the start pays", "Gir startpenger på veien")}
          checked={card.start_money}
          onChange={(on) => draft.set(at("start_money"), on)}
        />
      )}
      {"prices" in card && <NewPrices prices={card.prices} index={index} />}
      <TextField long path={at("text")} label={t("Text", "Tekst")} />
      {holes && (
        <p class="soft">
          {t(
            `Write ${holes} in the text, and it follows the figures.`,
            `Skriv ${holes} i teksten, så følger den tallene.`,
          )}
        </p>
      )}
      <SponsorFields path={at("sponsor")} />
    </>
  );
}

function NewPrices({ prices, index }: { prices: Schemas["NewPrice"][]; index: number }) {
  const draft = useDraft();
  const kit = useKit();
  const path = ["cards", index, "prices"];
  const change = (square: number, price: number | null) => {
    const others = prices.filter((one) => one.square !== square);
    draft.type(
      path,
      price === null ? others : [...others, { square, price }].sort((a, b) => a.square - b.square),
      kit.place(square),
    );
  };
  return (
    <fieldset class="field" data-field={path.join("/")}>
      <legend class="label">
        {t(
          "New prices; the empty ones return to face value",
          "Nye kurser; de tomme går tilbake til pålydende",
        )}
      </legend>
      <div class="amounts">
        {kit.edition.squares.map(
          (printed, square) =>
            printed.kind === "company" && (
              <div key={square}>
                <small class="soft cut">{kit.place(square)}</small>
                <AmountInput
                  label={kit.place(square)}
                  placeholder={kit.figure(printed.price || 0)}
                  value={prices.find((one) => one.square === square)?.price ?? null}
                  onChange={(price) => change(square, price)}
                />
              </div>
            ),
        )}
      </div>
      <Problems path={path} deep />
    </fieldset>
  );
}
