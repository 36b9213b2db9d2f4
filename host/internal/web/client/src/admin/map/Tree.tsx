/** A node of a behaviour tree, marked with what one monster makes of it now. */
export interface Outline {
  when?: { condition: string; holds: boolean }[];
  action?: string;
  taken: boolean;
  children?: Outline[];
}

/** A behaviour tree, with the conditions that hold and the path to the chosen action lit. */
export function Tree({ root }: { root: Outline }) {
  return <ul id="tree"><Branches nodes={[root]} /></ul>;
}

function Branches({ nodes }: { nodes: Outline[] }) {
  // A node that asks and does nothing only groups others, as "inherit" does.
  return <>{nodes.map((node, i) => (node.when?.length || node.action ? <Branch key={i} node={node} /> : <Branches key={i} nodes={node.children ?? []} />))}</>;
}

function Branch({ node }: { node: Outline }) {
  const only = node.children?.length === 1 ? node.children[0] : undefined;
  const leaf = only?.action && !only.when?.length ? only : undefined;
  const action = leaf?.action ?? node.action;
  return (
    <li class={node.taken ? "taken" : undefined}>
      <div>
        {node.when?.map((p) => <span key={p.condition} class={p.holds ? "premise holds" : "premise"} title={p.holds ? "Holds" : "Does not hold"}>{p.condition}</span>)}
        {action && <span class="action">{action}</span>}
      </div>
      {!leaf && node.children && <ul><Branches nodes={node.children} /></ul>}
    </li>
  );
}
