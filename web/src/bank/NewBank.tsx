import { Calculator, Download, Package, Plus, Smartphone, X } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { transport } from "../api/chosenTransport";
import type { BankRequest, Edition, Options, Schemas } from "../api/types";
import { boxName, forgetBox, keptBoxes, saveBox } from "../device/boxes";
import { MyBox } from "./MyBox";
import "./bank.css";
import { keepCreated, noteGame } from "../device/games";
import { go } from "../device/route";
import { bankNames, keepChoices, usualBox, usualChoices } from "../device/usual";
import { GameOptions, OptionsSummary, unreadableIn } from "../start/GameOptions";
import { OriginalLabel, standsIn } from "../table/Heading";
import { Button } from "../ui/Button";
import { ConfirmButton, Dialog } from "../ui/Dialog";
import { Check, Field, Select } from "../ui/fields";
import { OneDeviceOnly } from "../ui/Notice";
import { useOffline } from "../ui/offline";
import { Piece } from "../ui/Piece";
import { attempt } from "../ui/toast";
import { Kit, KitContext } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { reasonText } from "../words/problems";

interface Props {
  editions: Record<string, Edition>;
  onClose: () => void;
}

export default function NewBank({ editions, onClose }: Props) {
  const offline = useOffline();
  const boxes = keptBoxes.value;
  const choices: [string, string][] = [
    ...Object.keys(boxes).map((id): [string, string] => [id, boxName(id)]),
    ...Object.entries(editions).map(([id, one]): [string, string] => [id, inLanguage(one.name)]),
  ];
  const editionOf = (id: string) => (keptBoxes.peek()[id]?.edition ?? editions[id]) as Edition;
  const [chosen, setId] = useState(usualBox.peek());
  const id = choices.find(([one]) => one === chosen)?.[0] ?? (Object.keys(editions)[0] as string);
  const [edition, box] = [editionOf(id), boxes[id]?.edition];
  const [isAskingAboutBox, askAboutBox] = useState(false);
  const kit = useMemo(() => new Kit(edition), [edition]);
  const [names, setNames] = useState(bankNames.peek());
  const [options, setOptions] = useState<Options>(usualChoices(edition, true).options);
  const [bank, setBank] = useState<Schemas["BankOptions"]>({
    banker: false,
    holdings: true,
    face: "table",
  });
  const [isBusy, setBusy] = useState(false);
  const standardName = (index: number) => t(`Player ${index + 1}`, `Spiller ${index + 1}`);

  async function create(request: BankRequest): Promise<void> {
    setBusy(true);
    await attempt(async () => {
      const created = await transport.newBank(request);
      if (request.options) {
        bankNames.value = names;
        usualBox.value = id;
        keepChoices(edition, { options, help: null, move_seconds: null }, true);
      }
      keepCreated(created);
      if (request.box) noteGame(created.id, { box: id });
      go("game", created.id);
    });
    setBusy(false);
  }

  const off = (isBusy && reasonText("on_its_way")) || unreadableIn(kit, options);
  const seats = names.map((name, index) => ({ name: name.trim() || standardName(index) }));
  const cards = [1, 2, 3, 4].map((card) => ({ name: t(`Card ${card}`, `Kort ${card}`) }));
  const footer = (
    <>
      {offline && <offline.Progress />}
      <Button
        look="main"
        move="start"
        off={off}
        onClick={() => create({ edition: id, box, seats, options, bank })}
      >
        {t("Open the bank on this device", "Åpne banken på denne enheten")}
      </Button>
      {offline ? (
        <OneDeviceOnly />
      ) : (
        <Button
          icon={Smartphone}
          move="invite"
          off={off}
          onClick={() => create({ edition: id, box, seats: [{}], options, bank })}
        >
          {t("Bank with a phone each", "Bank med hver sin mobil")}
        </Button>
      )}
    </>
  );
  const chooseEdition = (next: string) => {
    setId(next);
    setOptions(usualChoices(editionOf(next), true).options);
  };
  const label = t("Which game is on the table?", "Hvilket spill ligger på bordet?");
  return (
    <KitContext.Provider value={kit}>
      <Dialog tall title={t("The bank", "Banken")} onClose={onClose} footer={footer}>
        <Field label={label}>
          <Select label={label} value={id} choices={choices} onChange={chooseEdition} />
        </Field>
        <div class="row even">
          <Button icon={Package} move="my-box" onClick={() => askAboutBox(true)}>
            {t("My box", "Min eske")}
          </Button>
          <Button
            icon={Calculator}
            move="unit"
            off={isBusy && reasonText("on_its_way")}
            onClick={() =>
              create({
                edition: "oslo",
                seats: cards,
                bank: { banker: true, holdings: false, face: "unit" },
              })
            }
          >
            {t("Just the bank unit", "Bare bankenheten")}
          </Button>
        </div>
        {standsIn(edition) && (
          <p>
            <OriginalLabel />
          </p>
        )}
        <ol class="stack new-seats">
          {names.map((name, index) => (
            <li key={index} class="row">
              <Piece piece={index} size={28} />
              <input
                class="input"
                aria-label={standardName(index)}
                placeholder={standardName(index)}
                maxLength={40}
                value={name}
                onInput={(event) => setNames(names.with(index, event.currentTarget.value))}
              />
              {names.length > 2 && (
                <Button
                  look="quiet"
                  icon={X}
                  label={t(`Remove player ${index + 1}`, `Fjern spiller ${index + 1}`)}
                  about={names.length}
                  onClick={() => setNames(names.toSpliced(index, 1))}
                />
              )}
            </li>
          ))}
        </ol>
        {names.length < kit.rules.mostPlayers(edition, options) && (
          <Button icon={Plus} onClick={() => setNames([...names, ""])}>
            {t("Add a player", "Legg til en spiller")}
          </Button>
        )}
        <Check
          label={t("I am the banker", "Jeg er banksjef")}
          hint={t(
            "This device runs the bank, and confirms what it pays out. Otherwise you run it together.",
            "Denne enheten styrer banken og bekrefter utbetalinger. Ellers styrer dere den sammen.",
          )}
          checked={bank.banker}
          onChange={(banker) => setBank({ ...bank, banker })}
        />
        <Check
          label={t(...kit.rules.words.keepTrack)}
          hint={t(
            "The bank then works out what visitors owe, runs auctions and counts wealth.",
            "Da regner banken ut hva besøk koster, holder auksjoner og teller opp formuene.",
          )}
          checked={bank.holdings}
          onChange={(holdings) => setBank({ ...bank, holdings })}
        />
        <details class="fold">
          <OptionsSummary options={options} />
          <GameOptions
            options={options}
            onChange={(changes) => setOptions({ ...options, ...changes })}
            forBank
          />
        </details>
        {box && (
          <div class="row even">
            <Button icon={Download} onClick={() => attempt(() => saveBox(box))}>
              {t("Save the box as a file", "Lagre esken som fil")}
            </Button>
            <ConfirmButton
              move="forget"
              name={t("Forget the box", "Glem esken")}
              warning={t(
                "This device forgets its names and figures. Banks that are open keep them.",
                "Denne enheten glemmer navnene og beløpene. Banker som er åpnet, beholder dem.",
              )}
              onConfirm={() => forgetBox(id)}
            />
          </div>
        )}
      </Dialog>
      {isAskingAboutBox && (
        <MyBox
          onKept={(kept) => {
            chooseEdition(kept);
            askAboutBox(false);
          }}
          onClose={() => askAboutBox(false)}
        />
      )}
    </KitContext.Provider>
  );
}
