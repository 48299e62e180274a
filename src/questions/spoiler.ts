// A prediction blurs the figure that answers it. The figure stays in the page and works as ever.

export function setBlur(box: HTMLElement, isBlurred: boolean): void {
  const figure = document.getElementById(box.dataset.blurs ?? '');
  for (const element of figure ? [box, figure] : []) element.toggleAttribute('data-blurred', isBlurred);
}
