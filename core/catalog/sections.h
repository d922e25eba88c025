#pragma once

#include "core/catalog/catalog.h"
#include "core/io/attributes_json.h"

namespace fp {

/// One of a catalog's lists, for code that treats them all alike.
struct CatalogSection {
    std::string_view key;
    Message label;
    Rows rows;
    std::function<CatalogEntry&(Count)> catalogEntry;
    /// Puts an entry of the same shelf of another catalog at `place`, which may be one past the last.
    std::function<void(const Catalog& from, Count index, Count place)> copy;

    std::optional<Count> find(std::string_view id) const;
};

/// Bound to `catalog`, and in the same order for every catalog.
std::vector<CatalogSection> sectionsOf(Catalog& catalog);

/// Of an edited catalog, the user's own entries and those that were kept before.
Catalog entriesToKeep(Catalog edited, Catalog before);

/// Adds the entries of a JSON object to `catalog`.
std::optional<JsonError> readCatalog(const JsonNode& root, Catalog& catalog);
JsonNode jsonOf(Catalog catalog);

} // namespace fp
