/** Lets a press on the diagram open a service in the editor. It is null where there is no editor. */
export const editor: { show: ((name: string) => void) | null } = $state({ show: null });
