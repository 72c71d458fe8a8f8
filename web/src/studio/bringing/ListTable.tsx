import type { Schemas } from "../../api/types";
import { Select } from "../../ui/fields";
import { inLanguage, t } from "../../words/language";

interface Props {
  preview: Schemas["ReadList"];
  columns: Record<string, string>;
  leftOut: number[];
  onColumn: (letter: string, field: string) => void;
  onLeaveOut: (rows: number[]) => void;
}

export const cellId = (row: number, column: number) => `cell-${row}-${column}`;

/** The maker's own table, with what each column is taken for, and what is wrong in its cells. */
export function ListTable({ preview, columns, leftOut, onColumn, onLeaveOut }: Props) {
  const fields: [string, string][] = [
    ["skip", t("Not used", "Ikke i bruk")],
    ...Object.entries(preview.fields).map(([key, name]): [string, string] => [
      key,
      inLanguage(name),
    ]),
  ];
  const marks = (row: number, column: number) => {
    const isHere = (remark: Schemas["Remark"]) => remark.row === row && remark.column === column;
    const [problem, note] = [preview.problems.find(isHere), preview.notes.find(isHere)];
    const remark = problem ?? note;
    return {
      id: cellId(row, column),
      "data-mark": problem ? "problem" : note && "note",
      title: remark && inLanguage(remark.text),
    };
  };
  const toggle = (row: number) =>
    onLeaveOut(leftOut.includes(row) ? leftOut.filter((one) => one !== row) : [...leftOut, row]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="list-table" tabIndex={0} aria-label={t("Your list", "Listen din")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("Use", "Bruk")}</th>
            {preview.columns.map(({ letter, field }) => (
              <th key={letter} scope="col" class={field === "skip" ? "unused" : ""}>
                <small>{letter}</small>
                <Select
                  label={t(`Column ${letter}`, `Kolonne ${letter}`)}
                  value={columns[letter] ?? field}
                  choices={fields}
                  onChange={(chosen) => onColumn(letter, chosen)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {preview.rows.map(({ number, role, cells }) => (
            <tr key={number} data-role={leftOut.includes(number) ? "other" : role}>
              <th scope="row" {...marks(number, 0)}>
                {role === "row" ? (
                  <label class="row">
                    <input
                      type="checkbox"
                      aria-label={t(`Use row ${number}`, `Bruk rad ${number}`)}
                      checked={!leftOut.includes(number)}
                      onChange={() => toggle(number)}
                    />
                    {number}
                  </label>
                ) : (
                  number
                )}
              </th>
              {preview.columns.map(({ number: column, field }, at) => (
                <td
                  key={column}
                  class={field === "skip" ? "unused" : ""}
                  {...marks(number, column)}
                >
                  {cells[at]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
