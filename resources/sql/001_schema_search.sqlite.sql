-- Erasable: terms are words of names, addresses and phone numbers. store/term_index.h describes the rows.
CREATE TABLE search_terms (
    city_id BIGINT NOT NULL,
    list INTEGER NOT NULL,
    block INTEGER NOT NULL,
    term TEXT NOT NULL,
    slot INTEGER NOT NULL,
    members BIGINT NOT NULL,
    PRIMARY KEY (city_id, list, block, term, slot)
) WITHOUT ROWID;
