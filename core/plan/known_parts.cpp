#include "core/plan/known_parts.h"

#include "core/catalog/cable_options.h"
#include "core/design/options.h"
#include "core/support/text.h"

#include <algorithm>
#include <set>

namespace fp {
namespace {

template <class Visit>
void forEachBomPart(const Plan& plan, const Visit& visit) {
    for (const BomLine& line : plan.bom.lines) {
        visit(line.part);
    }
    if (plan.growth) {
        for (const BomLine& line : plan.growth->later.lines) {
            visit(line.part);
        }
    }
}

/// Visits the catalog's parts. Making a part takes time, so entries that `isWanted` rejects are skipped.
template <class IsWanted, class Visit>
void forEachCatalogPart(const Catalog& catalog, const IsWanted& isWanted, const Visit& visit) {
    const auto visitEntries = [&](const auto& entries) {
        for (const CatalogEntry& entry : entries) {
            if (isWanted(entry)) {
                visit(partOf(entry));
            }
        }
    };
    const auto visitEachLength = [&](const auto& entries) {
        for (const SoldByLength& entry : entries) {
            if (!isWanted(entry)) {
                continue;
            }
            for (std::size_t index = 0; index < entry.lengths.size(); ++index) {
                visit(partOf(entry, index, {}));
            }
        }
    };
    visitEntries(catalog.switches);
    visitEntries(catalog.transceivers);
    visitEntries(catalog.nics);
    visitEachLength(catalog.cables);
    visitEachLength(catalog.fibers);
}

/// Visits the generic cables, fibers and transceivers at the speed of each fabric that has generic switches.
template <class Visit>
void forEachGenericPart(const Plan& plan, const Visit& visit) {
    const auto visitEachLength = [&](const StockLengths& stockLengths) {
        for (const StockLength& stock : stockLengths.lengths) {
            visit(stock.part);
        }
    };
    for (const FabricPorts& ports : plan.sizing.ports) {
        if (ports.vendor) {
            continue;
        }
        const CableOptions options = genericCableOptions(plan.catalog().defaults(), ports);
        std::ranges::for_each(options.cables, visitEachLength);
        std::ranges::for_each(options.fibers, visitEachLength);
        for (const TransceiverOption& transceiver : options.transceivers) {
            visit(transceiver.part);
        }
    }
}

/// Holds the part codes for which no part has been found yet.
class UnmatchedCodes {
public:
    explicit UnmatchedCodes(std::span<const std::string_view> codes) {
        for (const std::string_view code : codes) {
            keys_.insert(normalizedKey(code));
        }
    }

    bool empty() const { return keys_.empty(); }
    bool contains(std::string_view code) const { return keys_.contains(normalizedKey(code)); }

    bool mayMatch(const CatalogEntry& entry) const {
        return !empty() && (contains(entry.id) || contains(entry.part) || containsAny(entry.aliases));
    }

    /// The code of one length is either its part number, or the entry's id or alias followed by the length.
    bool mayMatch(const SoldByLength& entry) const {
        const auto isPrefix = [&](const std::string& code) { return anyStartsWith(code); };
        return !empty() &&
               (containsAny(entry.parts) || isPrefix(entry.id) || std::ranges::any_of(entry.aliases, isPrefix));
    }

    void removeCodesOf(const Part& part) {
        keys_.erase(normalizedKey(part.id));
        for (const std::string& alias : part.aliases) {
            keys_.erase(normalizedKey(alias));
        }
    }

private:
    bool containsAny(std::span<const std::string> codes) const {
        return std::ranges::any_of(codes, [&](const std::string& code) { return contains(code); });
    }

    bool anyStartsWith(std::string_view code) const {
        const std::string prefix = normalizedKey(code);
        const auto next = keys_.lower_bound(prefix);
        return next != keys_.end() && next->starts_with(prefix);
    }

    std::set<std::string> keys_;
};

} // namespace

KnownParts::KnownParts(const Plan& plan) {
    const auto addOffBom = [&](const Part& part) { add(part, {.id = part.id}); };
    const auto everyEntry = [](const CatalogEntry&) { return true; };
    forEachBomPart(plan, [&](const Part& part) { add(part, {.id = part.id, .onBom = true}); });
    forEachCatalogPart(plan.catalog(), everyEntry, addOffBom);
    forEachGenericPart(plan, addOffBom);
}

KnownParts KnownParts::ofAllOptions(const Plan& plan) {
    KnownParts known(plan);
    for (const OptionId option : plan.design().options.ids()) {
        if (option == plan.design().currentOption) {
            continue;
        }
        const Outcome<Plan> other = makePlan(switchedTo(plan.design(), option), plan.catalog());
        if (!other) {
            continue;
        }
        const KnownParts ofOther(*other);
        for (const auto& [code, match] : ofOther.byCode_) {
            known.byCode_.try_emplace(code, Match{.id = match.id});
        }
    }
    return known;
}

/// If two parts have the same code, the one that was added first keeps it.
void KnownParts::add(const Part& part, const Match& match) {
    byCode_.try_emplace(normalizedKey(part.id), match);
    for (const std::string& alias : part.aliases) {
        byCode_.try_emplace(normalizedKey(alias), match);
    }
}

const KnownParts::Match* KnownParts::find(std::string_view code) const {
    const auto found = byCode_.find(normalizedKey(code));
    return found == byCode_.end() ? nullptr : &found->second;
}

std::vector<std::string_view> unknownPartCodes(const Plan& plan, std::span<const std::string_view> codes) {
    if (codes.empty()) {
        return {};
    }
    UnmatchedCodes unmatched(codes);
    const auto match = [&](const Part& part) { unmatched.removeCodesOf(part); };
    forEachBomPart(plan, match);
    if (!unmatched.empty()) {
        forEachGenericPart(plan, match);
    }
    if (!unmatched.empty()) {
        forEachCatalogPart(plan.catalog(), [&](const auto& entry) { return unmatched.mayMatch(entry); }, match);
    }
    std::vector<std::string_view> unknown;
    std::ranges::copy_if(codes, std::back_inserter(unknown),
                         [&](std::string_view code) { return unmatched.contains(code); });
    return unknown;
}

} // namespace fp
