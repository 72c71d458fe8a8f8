import { Copy, Tv } from "lucide-preact";
import { useRef } from "preact/hooks";
import { transport } from "../api/chosenTransport";
import { useSession } from "../table/session";
import { Button } from "../ui/Button";
import { useAnswer } from "../ui/hooks";
import { tell } from "../ui/toast";
import { t } from "../words/language";
import { AddressChoice, useOrigin } from "./addresses";
import "./invitation.css";

export function useJoinLink(): string | null {
  const origin = useOrigin();
  const { code } = useSession().table;
  return origin && `${origin}/#/join/${code}`;
}

export function codeText(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

export function Invitation() {
  const { table } = useSession();
  const link = useJoinLink();
  return (
    <section class="invitation stack">
      {link ? <LinkCard url={link} /> : <LoopbackOnly />}
      <p class="code">
        <span class="label">{t("Join code", "Spillkode")}</span>
        <b data-code={table.code}>{codeText(table.code)}</b>
      </p>
      <SharedScreenLink />
    </section>
  );
}

export function SharedScreenLink() {
  const { id, table } = useSession();
  return (
    <a class="button" href={`#/screen/${id}/${table.code}`} target="_blank" rel="noreferrer">
      <Tv size={20} aria-hidden="true" />
      {t("Open the shared screen", "Åpne fellesskjermen")}
    </a>
  );
}

export function LoopbackOnly() {
  return (
    <div class="plan loopback">
      <b>{t("Phones cannot join yet", "Mobiler kan ikke bli med ennå")}</b>
      <p>
        {t(
          "Kvartal is listening on this computer only. Stop it with Ctrl-C and start it again as below. This game is saved, and will be waiting.",
          "Kvartal lytter bare på denne maskinen. Stopp det med Ctrl-C og start det igjen som vist under. Spillet er lagret og venter på deg.",
        )}
      </p>
      <code>kvartal --lan</code>
    </div>
  );
}

export function LinkCard({ url, isLocal }: { url: string; isLocal?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  // The clipboard API is withheld on plain HTTP, where the old command still works.
  const copy = () => {
    field.current?.select();
    if (document.execCommand("copy")) tell(t("The link is copied.", "Lenken er kopiert."));
  };
  return (
    <div class="link-card stack">
      {!isLocal && <Qr text={url} />}
      <div class="row">
        <input ref={field} class="input" readOnly value={url} aria-label={t("Link", "Lenke")} />
        <Button icon={Copy} label={t("Copy the link", "Kopier lenken")} onClick={copy} />
      </div>
      <AddressChoice />
    </div>
  );
}

export function Qr({ text }: { text: string }) {
  const rows = useAnswer(() => transport.qrCode(text), text).value ?? [];
  const dots = rows.flatMap((row, y) =>
    [...row].map((dot, x) => (dot === "1" ? `M${x} ${y}h1v1h-1Z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`-4 -4 ${rows.length + 8} ${rows.length + 8}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label={t("QR code", "QR-kode")}
    >
      <path d={dots.join("")} fill="#1c1813" />
    </svg>
  );
}
