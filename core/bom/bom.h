#pragma once

#include "core/cabling/cabling.h"

namespace fp {

struct BomLine {
    FabricId fabric; ///< Not valid for what belongs to the site: racks and services.
    Category category = Category::Switch;
    Part part;
    std::optional<Medium> medium;
    std::optional<Length> length;
    Count quantity = 0; ///< What is installed.
    Count spares = 0;
    Money listPrice; ///< In the quote's currency, before the discount.
    double discountPercent = 0;
    Money unitPrice;
    bool placeholder = true; ///< The price is the catalog's and not the user's.
    std::string link;
    bool flat = false; ///< Its fabric's flat prices set it: as theirs, or at nothing where a link's price covers it.
    bool fromCatalog = true; ///< Its price is converted from the catalog's currency.

    Money total() const { return unitPrice * (quantity + spares); }
};

/// Lines are ordered by fabric, category, medium and length.
struct Bom {
    std::vector<BomLine> lines;

    Money total() const;
    Money totalOf(FabricId fabric) const;
    Count placeholders() const;
    bool discounted() const;
    bool holds(const BomLine& line) const {
        return !std::less()(&line, lines.data()) && std::less()(&line, lines.data() + lines.size());
    }
    /// A part has two lines where flat prices cover some of its links and not others. This is then the one that is paid
    /// for.
    const BomLine* find(FabricId fabric, const std::string& part) const;
};

struct BomRequest {
    const Design& design;
    const IdVector<ModelId, DeviceModel>& models;
    const Wiring& wiring;
    const Cabling& cabling;
    /// What is neither a device nor a cable: licences, adapters and racks.
    std::vector<BomLine> others;
};

/// Counts what the wiring holds, one device and one cable at a time, and prices it.
Bom buildBom(BomRequest request);

/// What `whole` has beyond `part`, spares included.
Bom remainder(const Bom& whole, const Bom& part);

/// The part id of the line for a class of links at its flat price.
std::string flatLinkId(LinkClass linkClass);

/// Empty for a line of the site.
std::string fabricNameOf(const Design& design, const BomLine& line);

/// A catalog price in the quote's currency.
Money converted(Money catalogPrice, const Quote& quote);

} // namespace fp
