#include "core/bom/bom.h"

#include "core/support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace fp {
namespace {

const BomLine* sameLineIn(const Bom& bom, const BomLine& line) {
    const auto same = std::ranges::find_if(bom.lines, [&](const BomLine& each) {
        return each.fabric == line.fabric && each.part.id == line.part.id && each.flat == line.flat;
    });
    return same == bom.lines.end() ? nullptr : &*same;
}

void addLine(Bom& bom, BomLine line) {
    if (const BomLine* same = sameLineIn(bom, line)) {
        bom.lines[same - bom.lines.data()].quantity += line.quantity;
    } else if (line.quantity > 0) {
        bom.lines.push_back(std::move(line));
    }
}

void addDevices(Bom& bom, const BomRequest& request) {
    struct Tally {
        Count count = 0;
        const Device* sample = nullptr;
    };
    // Each fabric has models of its own, so a model's devices agree in fabric and category.
    IdVector<ModelId, Tally> tallies(request.models.size());
    const auto& devices = request.wiring.devices;
    for (const DeviceId id : devices.idsFrom(DeviceId(request.design.nodes()))) {
        Tally& tally = tallies[devices[id].model];
        tally = {tally.count + 1, &devices[id]};
    }
    for (const ModelId model : tallies.ids()) {
        if (const auto [count, sample] = tallies[model]; sample != nullptr) {
            addLine(bom, {.fabric = sample->fabric,
                          .category = isSwitch(sample->role)        ? Category::Switch
                                      : sample->role == Role::Ocs   ? Category::Ocs
                                      : sample->role == Role::Panel ? Category::Panel
                                                                    : Category::Management,
                          .part = request.models[model].part,
                          .quantity = count,
                          .flat = isSwitch(sample->role) && request.design.fabrics[sample->fabric].flat.perSwitch});
        }
    }
}

Count sparesFor(const BomLine& line, double percent) {
    constexpr Count precision = 1'000'000;
    const bool spared = line.category <= Category::Link || line.category == Category::Nic;
    return spared ? ceilDiv(line.quantity * std::llround(percent * precision), 100 * precision) : 0;
}

/// To the cent, with a half rounded up, as a spreadsheet's ROUND does.
Money lessDiscount(Money price, double percent) {
    constexpr Count whole = 100'000;
    const Count kept = whole - std::llround(percent * 1000);
    return Money::fromSteps((price.steps() / whole * kept) + (((price.steps() % whole * kept) + (whole / 2)) / whole));
}

/// The user's values by part, found by a part's id or by any of its other codes.
template <class Value>
class ByPart {
public:
    void set(const std::string& part, const Value& value) { values_[normalizedKey(part)] = &value; }

    const Value* of(const Part& part) const {
        auto found = values_.find(normalizedKey(part.id));
        for (const std::string& alias : part.aliases) {
            found = found != values_.end() ? found : values_.find(normalizedKey(alias));
        }
        return found == values_.end() ? nullptr : found->second;
    }

private:
    std::map<std::string, const Value*> values_;
};

void addFlatLinks(Bom& bom, const BomRequest& request) {
    for (const CableKind& kind : request.cabling.kinds) {
        const FlatPrices& flat = request.design.fabrics[kind.fabric].flat;
        for (const LinkClass linkClass : ByClass<Count>::keys()) {
            addLine(bom, {.fabric = kind.fabric,
                          .category = Category::Link,
                          .part = {flatLinkId(linkClass),
                                   Message::tr("%1: a link with its cable and optics").with(labelOf(linkClass)),
                                   flat.perLink[linkClass].value_or(Money())},
                          .quantity = flat.perLink[linkClass] ? kind.links[linkClass] : 0,
                          .flat = true});
        }
    }
}

/// A link's flat price covers its cable and optics, so those parts cost nothing. The parts of other links are paid for.
void addCablingParts(Bom& bom, const BomRequest& request) {
    IdVector<CablingPartId, double> covered(request.cabling.parts.size());
    for (const CableKind& kind : request.cabling.kinds) {
        Count flatLinks = 0;
        for (const LinkClass linkClass : ByClass<Count>::keys()) {
            flatLinks += request.design.fabrics[kind.fabric].flat.perLink[linkClass] ? kind.links[linkClass] : 0;
        }
        for (const Share& share : kind.pieces) {
            if (share.part.valid()) {
                covered[share.part] += quotient(flatLinks, share.among);
            }
        }
    }
    for (const CablingPartId id : covered.ids()) {
        const CablingPart& part = request.cabling.parts[id];
        // A part that links of both sorts share is paid for.
        constexpr double roundingNoise = 1e-6;
        const auto free = static_cast<Count>(covered[id] + roundingNoise);
        BomLine line{part.fabric, part.category, part.part, part.medium, part.length, part.quantity - free};
        addLine(bom, line);
        line.quantity = free;
        line.flat = true;
        addLine(bom, std::move(line));
    }
}

Money flatPriceOf(const BomLine& line, const FlatPrices& flat) {
    if (line.category == Category::Switch) {
        return *flat.perSwitch;
    }
    return line.category == Category::Link ? line.part.price : Money();
}

void price(Bom& bom, const Design& design) {
    ByPart<Money> prices;
    for (const auto& [part, amount] : design.prices) {
        prices.set(part, amount);
    }
    ByPart<std::string> links;
    for (const PurchaseLink& link : design.quote.links) {
        links.set(link.part, link.url);
    }
    for (BomLine& line : bom.lines) {
        // A service that names the hardware that it is for keeps its own price.
        const bool borrowsCode =
            line.category == Category::Service && std::ranges::any_of(bom.lines, [&](const BomLine& other) {
                return other.category != Category::Service && prices.of(other.part) == prices.of(line.part);
            });
        const Money* entered = borrowsCode ? nullptr : prices.of(line.part);
        line.fromCatalog = !line.flat && entered == nullptr && line.category != Category::Service;
        line.placeholder = line.fromCatalog && !line.part.ownPrice;
        if (line.flat) {
            line.listPrice = flatPriceOf(line, design.fabrics[line.fabric].flat);
        } else if (line.fromCatalog) {
            line.listPrice = converted(line.part.price, design.quote);
        } else {
            line.listPrice = entered != nullptr ? *entered : line.part.price;
        }
        line.discountPercent = std::round(design.quote.discounts[line.category] * 1000) / 1000;
        line.unitPrice = lessDiscount(line.listPrice, line.discountPercent);
        line.spares = sparesFor(line, design.sparesPercent);
        const std::string* link = links.of(line.part);
        line.link = link != nullptr ? *link : "";
    }
}

} // namespace

Money Bom::total() const {
    Money sum;
    for (const BomLine& line : lines) {
        sum += line.total();
    }
    return sum;
}

Money Bom::totalOf(FabricId fabric) const {
    Money sum;
    for (const BomLine& line : lines) {
        sum += line.fabric == fabric ? line.total() : Money();
    }
    return sum;
}

Count Bom::placeholders() const {
    return std::ranges::count(lines, true, &BomLine::placeholder);
}

bool Bom::discounted() const {
    return std::ranges::any_of(lines, [](const BomLine& line) { return line.discountPercent > 0; });
}

const BomLine* Bom::find(FabricId fabric, const std::string& part) const {
    const auto line =
        std::ranges::find_if(lines, [&](const BomLine& each) { return each.fabric == fabric && each.part.id == part; });
    return line == lines.end() ? nullptr : &*line;
}

Bom buildBom(BomRequest request) {
    Bom bom;
    addDevices(bom, request);
    addFlatLinks(bom, request);
    addCablingParts(bom, request);
    for (BomLine& line : request.others) {
        addLine(bom, std::move(line));
    }
    Count number = 0;
    for (const ExtraLine& extra : request.design.quote.extraLines) {
        ++number;
        bom.lines.push_back(
            {.category = Category::Service,
             .part = {.id = extra.part.empty() ? fmt::format("EXTRA-{}", number) : extra.part,
                      .description = Message::of(extra.description),
                      .price = extra.unitPrice,
                      .identity = extra.part.empty() ? PartNumberStatus::Described : PartNumberStatus::PartNumber,
                      .ownPrice = true},
             .quantity = extra.quantity});
    }
    std::ranges::stable_sort(bom.lines, {}, [](const BomLine& line) {
        return std::tuple(line.fabric, line.category, line.medium, line.length, line.flat);
    });
    price(bom, request.design);
    return bom;
}

Bom remainder(const Bom& whole, const Bom& part) {
    Bom rest;
    for (BomLine line : whole.lines) {
        if (const BomLine* bought = sameLineIn(part, line)) {
            line.quantity -= bought->quantity;
            line.spares -= bought->spares;
        }
        if (line.quantity > 0 && line.category != Category::Service) {
            rest.lines.push_back(std::move(line));
        }
    }
    return rest;
}

std::string flatLinkId(LinkClass linkClass) {
    return "LINK-" + upperCase(idOf(linkClass));
}

std::string fabricNameOf(const Design& design, const BomLine& line) {
    return line.fabric.valid() ? design.fabrics[line.fabric].name : "";
}

Money converted(Money catalogPrice, const Quote& quote) {
    return Money::fromSteps(std::llround(static_cast<double>(catalogPrice.steps()) * quote.exchangeRate.value_or(1)));
}

} // namespace fp
