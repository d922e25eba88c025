#pragma once

#include "core/catalog/cable_options.h"
#include "core/support/text.h"

#include <map>
#include <mutex>
#include <unordered_map>

namespace fp {

/// Maps the `normalizedKey` of each entry's id to the entry's position in its list.
using IdPositions = std::unordered_map<std::string, std::size_t>;

template <class Entry>
IdPositions positionsOf(const std::vector<Entry>& entries) {
    IdPositions positions;
    for (std::size_t position = 0; position < entries.size(); ++position) {
        positions.try_emplace(normalizedKey(entries[position].id), position);
    }
    return positions;
}

/// Computes a value the first time that it is needed for a speed. Several threads may use it at once.
template <class Value>
class CacheBySpeed {
public:
    template <class Compute>
    const Value& get(const std::string& speed, const Compute& compute) const {
        const std::scoped_lock lock(mutex_);
        auto found = values_.find(speed);
        if (found == values_.end()) {
            found = values_.emplace(speed, compute()).first;
        }
        return found->second;
    }

private:
    mutable std::mutex mutex_;
    mutable std::map<std::string, Value> values_;
};

/// Holds everything that is derived once from a read-only catalog. Other folders reach it through functions
/// such as `Catalog::findSwitch` and `vendorCableOptions`, which also work on a catalog that has no index.
struct CatalogIndex {
    IdPositions speeds;
    IdPositions racks;
    IdPositions panels;
    IdPositions cages;
    IdPositions switches;
    IdPositions nodes;

    CacheBySpeed<CableOptions> cableOptions;
    CacheBySpeed<std::vector<const NicSpec*>> nics;

    /// `findPartId` fills this map on first use, since only a design with prices or purchase links needs it.
    mutable std::unordered_map<std::string, std::string> idsByPartNumber;
    mutable std::once_flag partIdsFilled;
};

} // namespace fp
