export const Type = {
  row: 1,
  button: 2,
  select: 3,
  textInput: 4,
  section: 9,
  text: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  separator: 14,
  container: 17,
  label: 18,
  upload: 19,
} as const;

/** What walking needs to know about a component of any type. */
export interface Component {
  type: number;
  id?: number | null;
  custom_id?: string | null;
  content?: string;
  components?: Component[];
  component?: Component;
  accessory?: Component;
}

/** Every component, each parent before its children. */
export function flatten(components: readonly Component[], found: Component[] = []): Component[] {
  for (const component of components) {
    found.push(component);
    if (component.components) flatten(component.components, found);
    const single = component.component ?? component.accessory;
    if (single) flatten([single], found);
  }
  return found;
}

export function ofType<T>(components: readonly Component[], type: number): T[] {
  return flatten(components).filter((component) => component.type === type) as T[];
}

export function displayedTexts(components: readonly Component[]): string[] {
  return ofType<{ content: string }>(components, Type.text).map(({ content }) => content);
}
