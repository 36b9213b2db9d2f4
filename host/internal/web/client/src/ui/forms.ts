/** Makes a form's submit handler, which gives run a way to read the form's fields. */
export function submitted(run: (field: (name: string) => string) => void) {
  return (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    run((name) => {
      const value = fields.get(name);
      return typeof value === "string" ? value : "";
    });
  };
}
