#pragma once

#include "core/design/design_file.h"
#include "core/plan/plan.h"

/// A saved design holds the catalog entries that it uses and its last bill, so that it outlives the catalog.
namespace fp {

/// The design, keeping every entry that it uses and every one of the user's own.
Design withUsedEntries(Design design, const Catalog& catalog);

/// The text of a design file, with the entries that it uses and, if it can be built, its bill.
std::string archivedText(const Design& design, const Catalog& catalog);

struct BomChange {
    Money before;
    Money after;
    std::vector<Message> lines;
};

BomRecord recordOf(const Plan& plan);
BomChange changeBetween(const BomRecord& before, const BomRecord& after);

/// Says how the plan differs from the bill that the file was saved with, if it does.
std::optional<Finding> changeSinceSaving(const DesignFile& file, const Plan& plan);

/// What taking the built-in catalog's entries in place of the kept ones would do. The user's own stay.
struct CatalogUpdate {
    Design design;
    std::vector<Message> changes; ///< One an entry.
};

CatalogUpdate catalogUpdate(const Design& design, const Catalog& catalog);

/// The entries that change, then the lines of the bill that do, then the total.
std::vector<Message> describeUpdate(const CatalogUpdate& update, const Plan& before, const Plan& after);

} // namespace fp
