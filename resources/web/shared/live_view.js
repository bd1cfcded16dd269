/** The rows that this account may see: a snapshot plus the changes since. */
export class LiveView {
    /** @param {Snapshot} snapshot */
    constructor(snapshot) {
        this.opening = snapshot;
        this.caller = snapshot.caller;
        this.sequence = snapshot.sequence;
        /** @type {Map<string, Map<number, any>>} */
        this.tables = new Map();
        /** @type {Map<number, Estimate>} */
        this.estimates = new Map();
        this.apply(snapshot);
    }

    get city() {
        return this.all("cities")[0];
    }

    /** @param {{sequence: number, changes: Change[]}} event */
    apply({ sequence, changes }) {
        this.sequence = sequence;
        for (const { table, row, removed } of changes) {
            const rows = this.tables.get(table) || new Map();
            this.tables.set(table, rows);
            if (row)
                rows.set(row.id, row);
            else
                rows.delete(removed);
        }
    }

    /** @param {{whole?: boolean, estimates: Estimate[]}} feed */
    applyFeed({ whole, estimates }) {
        if (whole !== false)
            this.estimates.clear();
        estimates.forEach(estimate => this.estimates.set(estimate.order_id, estimate));
    }

    /**
     * @template {keyof Tables} Table
     * @param {Table} table
     * @returns {Tables[Table][]} In the order of their ids.
     */
    all(table) {
        return [...(this.tables.get(table) || new Map()).values()].sort((first, second) => first.id - second.id);
    }

    /**
     * @template {keyof Tables} Table
     * @param {Table} table
     * @param {number | null} id
     * @returns {Tables[Table] | undefined}
     */
    find(table, id) {
        return (this.tables.get(table) || new Map()).get(id);
    }

    /**
     * Whether the table of legal moves has this one.
     * @param {string} role
     * @param {Order} order
     * @param {Status} to
     */
    allows(role, order, to) {
        return this.opening.transitions.some(move => move.role === role && move.from_status === order.status &&
            move.to_status === to && move.collection !== (order.kind !== "collection"));
    }

    /** @returns {Snapshot} */
    toSnapshot() {
        const changes = [...this.tables].flatMap(([table, rows]) => [...rows.values()].map(row => ({ table, row })));
        return { ...this.opening, sequence: this.sequence, changes };
    }
}
