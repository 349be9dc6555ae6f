import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { inviteWords } from "../../words/invite";

export function QrCode({ text }: { text: string }) {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(text, { border: 4 });
    return { size, squares: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))) };
  }, [text]);
  return (
    <svg class="invite-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={inviteWords.qr}>
      <path d={squares.join("")} />
    </svg>
  );
}
