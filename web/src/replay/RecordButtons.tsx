import { Download, History } from "lucide-preact";
import { go } from "../device/route";
import { Button } from "../ui/Button";
import { attempt } from "../ui/toast";
import { t } from "../words/language";
import { saveRecord } from "./record";

export function RecordButtons({ id }: { id: string }) {
  return (
    <>
      <Button icon={History} onClick={() => go("replay", id)}>
        {t("Replay", "Se reprise")}
      </Button>
      <Button icon={Download} onClick={() => attempt(() => saveRecord(id))}>
        {t("Save as a file", "Lagre som fil")}
      </Button>
    </>
  );
}
