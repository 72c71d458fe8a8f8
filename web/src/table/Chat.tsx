import { signal } from "@preact/signals";
import { Send } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { messageText } from "../advice/words";
import { transport } from "../api/chosenTransport";
import type { Message } from "../api/types";
import { noteGame } from "../device/games";
import { Button } from "../ui/Button";
import { Select, submitting } from "../ui/fields";
import { SeatPiece } from "../ui/Piece";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { useFollow } from "./Log";
import { type Session, useSession } from "./session";

const SHOWN_MS = 5000;

/** What has been typed outlasts the dialog. */
const unsent = signal("");

const chatIn = (messages: Message[]) => messages.filter((message) => !message.notice);

/** How many of the others' messages this device has not shown in the chat. */
export function unread({ id, messages, seats }: Session): number {
  const read = transport.games.value[id]?.chatRead ?? 0;
  return chatIn(messages.value).filter(
    ({ number = 0, seat }) => number > read && !seats.some((own) => own === seat),
  ).length;
}

export function Chat() {
  const session = useSession();
  const kit = useKit();
  const messages = chatIn(session.messages.value);
  const follow = useFollow<HTMLOListElement>(messages.at(-1));
  const newest = messages.at(-1)?.number;
  useEffect(() => {
    if (newest) noteGame(session.id, { chatRead: newest });
  }, [newest]);
  const text = unsent.value;
  const setText = (text: string) => {
    unsent.value = text;
  };
  const [chosen, choose] = useState<number | null>(null);
  const seat = session.seats.find((seat) => seat === chosen) ?? session.seats[0];
  const say = (text: string) => seat !== undefined && session.sender.tell(seat, "say", { text });
  const reactions = [
    t("Nice!", "Bra!"),
    t("Ouch!", "Au!"),
    t("Ha ha!", "Ha ha!"),
    t("Trade?", "Bytte?"),
  ];
  return (
    <div class="chat stack">
      <ol class="log" aria-label={t("Chat", "Prat")} {...follow}>
        {messages.map((message, index) => (
          <li key={index}>
            {message.seat === null ? <span /> : <SeatPiece seat={message.seat} size={16} />}
            <span>
              <b>{message.name}:</b> {messageText(message)}
            </span>
          </li>
        ))}
      </ol>
      {seat !== undefined && (
        <>
          <div class="row even">
            {reactions.map((reaction) => (
              <Button key={reaction} move="react" onClick={() => say(reaction)}>
                {reaction}
              </Button>
            ))}
          </div>
          {session.seats.length > 1 && (
            <Select
              label={t("Speaking as", "Skriver som")}
              value={seat}
              choices={session.seats.map((one) => [one, kit.name(one)])}
              onChange={choose}
            />
          )}
          <form
            class="row"
            onSubmit={submitting(async () => text.trim() && (await say(text)) && setText(""))}
          >
            <input
              class="input"
              aria-label={t("Message", "Melding")}
              placeholder={t("Say something", "Si noe")}
              maxLength={300}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
            <Button submits icon={Send} label={t("Send", "Send")} />
          </form>
        </>
      )}
    </div>
  );
}

/** The newest message, shown over the board for a moment. */
export function Bubble() {
  const newest = chatIn(useSession().news.value).at(-1);
  const [seen, setSeen] = useState(newest);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(newest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [newest]);
  const message = newest === seen ? undefined : newest;
  return (
    <div class="bubble" role="status">
      {message && (
        <p key={message.number} class="sheet">
          <b>{message.name}:</b> {messageText(message)}
        </p>
      )}
    </div>
  );
}
