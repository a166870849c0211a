/** Beyond this, a small board's pictures turn to mush. */
const LARGEST_SCALE = 2;

/** Centres the board in the frame, as large as it fits. Many boards reach beyond their own boxes. */
export function fit(mat: HTMLElement): void {
  mat.removeAttribute('style');
  if (mat.scrollWidth > mat.clientWidth) mat.style.width = `${mat.scrollWidth}px`;
  if (mat.scrollHeight > mat.clientHeight) mat.style.height = `${mat.scrollHeight}px`;
  const { width, height } = mat.getBoundingClientRect();
  const scale = Math.min(innerWidth / width, innerHeight / height, LARGEST_SCALE);
  const [left, top] = [innerWidth - width * scale, innerHeight - height * scale].map((gap) =>
    Math.round(gap / 2),
  );
  mat.style.transform = `translate(${left ?? 0}px, ${top ?? 0}px) scale(${scale})`;
}
