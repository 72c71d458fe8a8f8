import { useState } from "preact/hooks";
import type { Options, Settings } from "../api/types";
import type { Session } from "../table/session";

/** The table's options and settings, with what this device has changed and not had answered. */
export function useChoices({ table, sender, runner }: Session) {
  const [options, setOptions] = useState<Options>({});
  const [settings, setSettings] = useState<Partial<Settings>>({});
  const who = runner ?? "host";
  const type = (changes: Options) => setOptions((now) => ({ ...now, ...changes }));

  async function choose(changes: Options): Promise<void> {
    type(changes);
    await sender.tell(who, "choose_options", { options: changes });
    setOptions((now) => without(now, changes));
  }

  /** An amount goes when it is whole. One that is refused stays, to be put right. */
  async function sendTyped(): Promise<boolean> {
    const typed = Object.fromEntries(
      Object.entries(options).filter(([, one]) => !Number.isNaN(one)),
    );
    if (!Object.keys(typed).length) return true;
    const isTaken = await sender.tell(who, "choose_options", { options: typed });
    if (isTaken) setOptions((now) => without(now, typed));
    return isTaken;
  }

  async function change(changes: Partial<Settings>): Promise<void> {
    setSettings((now) => ({ ...now, ...changes }));
    await sender.tell(who, "change_settings", { settings: changes });
    setSettings((now) => without(now, changes));
  }

  return {
    options: { ...table.options, ...options },
    settings: { ...table.settings, ...settings },
    choose,
    type,
    sendTyped,
    change,
  };
}

/** What has been changed again since is still to be answered. */
function without<T extends Options>(unanswered: T, answered: T): T {
  const left = Object.entries(unanswered).filter(([name, value]) => answered[name] !== value);
  return Object.fromEntries(left) as T;
}
