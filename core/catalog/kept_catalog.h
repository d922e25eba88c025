#pragma once

#include "core/catalog/catalog.h"

namespace fp {

/// Holds the catalog entries that a design keeps: the user's own parts, and the built-in entries as they were when
/// the design was saved.
///
/// The entries are read-only, and all copies of a design share them. They are merged with a base catalog, checked and
/// indexed only once, provided that the base has an index (see `withIndex`). A base without one could have been edited
/// between calls, so it is merged every time. Several threads may use the same entries at once.
class KeptCatalog {
public:
    KeptCatalog() = default;
    explicit KeptCatalog(Catalog entries);

    bool empty() const { return shared_ == nullptr; }
    const Catalog& entries() const;

    /// Returns `base` merged with these entries. An entry replaces the one with the same id; any other is added and
    /// counts as the user's own. If there are no entries, the result points to `base` and must not outlive it.
    CatalogPtr over(const Catalog& base) const;
    /// Returns what `checkCatalog` finds in the merged catalog. If there are no entries, nothing is checked.
    std::optional<Message> problemOver(const Catalog& base) const;
    /// Returns only the user's own entries, which are what remains when the design is updated to `base`.
    KeptCatalog ownEntriesOver(const Catalog& base) const;

    bool operator==(const KeptCatalog& other) const { return shared_ == other.shared_ || entries() == other.entries(); }

private:
    struct Merge;
    struct Shared;

    std::shared_ptr<const Merge> mergeWith(const Catalog& base) const;

    std::shared_ptr<Shared> shared_;
};

} // namespace fp
