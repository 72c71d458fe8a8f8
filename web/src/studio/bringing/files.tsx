import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { attempt } from "../../ui/toast";

/** By name, with the folders that they were dropped in. */
export type Files = Record<string, File>;

export const A_LIST = /\.(csv|tsv|txt|xlsx?|xlsm|ods|toml|kvartal)$/i;

type Props = ComponentProps<typeof Button> & { many?: boolean; onFiles: (files: Files) => void };

export function FileButton({ many, onFiles, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        hidden
        type="file"
        multiple={many}
        data-files={button.move}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) onFiles(byName(input.files));
          input.value = "";
        }}
      />
    </>
  );
}

/** For an element that files and folders can be dropped on. */
export function dropping(onFiles: (files: Files) => void) {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  return {
    onDragOver: (event: DragEvent) => hasFiles(event) && event.preventDefault(),
    onDrop: (event: DragEvent) => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      const loose = byName(event.dataTransfer.files);
      const entries = [...event.dataTransfer.items].flatMap((it) => it.webkitGetAsEntry() ?? []);
      void attempt(async () =>
        onFiles(entries.some((entry) => entry.isDirectory) ? await within(entries) : loose),
      );
    },
  };
}

function byName(files: FileList): Files {
  return Object.fromEntries([...files].map((file) => [file.name, file]));
}

async function within(entries: FileSystemEntry[]): Promise<Files> {
  const files: Files = {};
  for (const entry of entries) {
    if (entry.isFile) {
      const file = entry as FileSystemFileEntry;
      files[entry.fullPath.slice(1)] = await new Promise((done, fail) => file.file(done, fail));
      continue;
    }
    // A folder is read in helpings, until one is empty.
    const folder = (entry as FileSystemDirectoryEntry).createReader();
    const next = () =>
      new Promise<FileSystemEntry[]>((done, fail) => folder.readEntries(done, fail));
    for (let some = await next(); some.length; some = await next())
      Object.assign(files, await within(some));
  }
  return files;
}
