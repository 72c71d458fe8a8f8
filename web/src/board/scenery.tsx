/** Small things that several scenes have. */

export function Spruces({ at }: { at: [x: number, y: number, size: number][] }) {
  return (
    <>
      {at.map(([x, y, size]) => (
        <path
          key={x}
          class="spruce"
          transform={`translate(${x} ${y}) scale(${size})`}
          d="M0-34L8-19H4L12-7H6L14 4H-14L-6-7H-12L-4-19H-8Z"
        />
      ))}
    </>
  );
}

export function Trees({ at }: { at: [x: number, y: number, size: number][] }) {
  return (
    <>
      {at.map(([x, y, size]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${size})`}>
          <path class="brick-shade" d="M-2.5 0v-22h5v22Z" />
          <circle class="spruce" cy="-32" r="18" />
        </g>
      ))}
    </>
  );
}

export function House({ x, y, paint }: { x: number; y: number; paint: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path class={paint} d="M0 36V6L24-14L48 6V36Z" />
      <path class="eaves" d="M-3 8L24-15L51 8" />
      <Windows x={12} y={12} columns={2} rows={1} gap={18} />
    </g>
  );
}

export function Clouds({ at }: { at: [x: number, y: number, size: number][] }) {
  return (
    <>
      {at.map(([x, y, size]) => (
        <path
          key={x}
          class="cloud"
          transform={`translate(${x} ${y}) scale(${size})`}
          d="M-40 0a11 11 0 0 1 4-21a19 19 0 0 1 35-8a15 15 0 0 1 25 8a11 11 0 0 1 8 21Z"
        />
      ))}
    </>
  );
}

export function Water({ top }: { top: number }) {
  const ripples = Array.from(
    { length: 13 },
    (_, n) =>
      `M${(n * 167 + 20) % 690} ${top + 12 + ((n * 29) % (700 - top))}h${18 + (n % 3) * 10}`,
  );
  return (
    <>
      <rect class="water" y={top} width="720" height={720 - top} />
      <path class="ripple" d={ripples.join("")} />
    </>
  );
}

export function Windows({
  x,
  y,
  columns,
  rows,
  gap = 13,
}: Record<"x" | "y" | "columns" | "rows", number> & { gap?: number }) {
  return (
    <>
      {Array.from({ length: columns * rows }, (_, n) => (
        <rect
          key={n}
          class={(n * 7 + x) % 5 < 2 ? "window unlit" : "window"}
          x={x + (n % columns) * gap}
          y={y + Math.floor(n / columns) * (gap + 4)}
          width="6"
          height="9"
          rx="1"
        />
      ))}
    </>
  );
}
