#pragma once

#include "core/catalog/catalog.h"
#include "core/io/attributes_json.h"

namespace fp {

/// Gives access to one list of a catalog, for code that treats all kinds of entry alike.
struct CatalogSection {
    std::string_view key;
    Message label;
    Rows rows;
    std::function<CatalogEntry&(Count)> catalogEntry;
    /// Copies entry `index` of the same section of `from` to position `place`, which may be one past the last entry.
    std::function<void(const Catalog& from, Count index, Count place)> copy;

    /// Returns the position of the entry with this id, if there is one.
    std::optional<Count> find(std::string_view id) const;
};

/// Returns the sections, which refer to `catalog`. They are in the same order for every catalog.
std::vector<CatalogSection> sectionsOf(Catalog& catalog);

/// Returns the entries of `edited` that a design must keep: the user's own, and those that it kept `before`.
Catalog entriesToKeep(Catalog edited, const Catalog& before);

/// Adds the entries of an object in `document` to `catalog`, and returns the first error.
std::optional<JsonError> readCatalog(const JsonDocument& document, const Json& object, Catalog& catalog);
/// Does the same for a document that holds only a catalog.
std::optional<JsonError> readCatalog(const JsonDocument& document, Catalog& catalog);
/// Returns the catalog in the form that `readCatalog` reads.
Json jsonOf(Catalog catalog);

} // namespace fp
