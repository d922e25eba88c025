#include "core/pricing/price_packs.h"

#include "core/pricing/price_headings.h"
#include "core/support/text.h"

#include <QRegularExpression>

namespace fp {
namespace {

/// Holds what one cell says about packaging.
struct Packaging {
    enum class Kind : std::uint8_t {
        None,        ///< The cell is empty, or has another unit such as "m" or "3 years".
        Piece,       ///< The cell has a word such as "each".
        Number,      ///< The cell has only a number.
        Pack,        ///< The cell gives a pack and its size, as "box/12" does.
        UnsizedPack, ///< The cell names a pack, but no size that can be read.
    };
    Kind kind = Kind::None;
    double pieces = 1;
};
using Kind = Packaging::Kind;

/// Compiles a pattern in which NUMBER, PIECE and PACK stand for the ways to write those.
QRegularExpression packPattern(QString pattern) {
    // A number of pieces has no decimals, so "1.000" and "1,000" both mean one thousand.
    pattern.replace("NUMBER", R"((?<number>[1-9][0-9]{0,2}[.,]000|[1-9][0-9]{0,5})(?:[.,]00?)?)");
    pattern.replace("PIECE", "(?:each|ea|pcs?|pce|pieces?|units?|ct|count|stk|stck|st|stück|[个個件条根只支台])");
    pattern.replace("PACK", "(?:packs?|pk|pkg|pck|pac|packages?|packets?|box|boxes|bx|case|cs|cartons?|ctn|bag|tray|"
                            "bundle|vpe|ve|packung|paket|karton|[包盒箱袋装])");
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

Packaging packagingIn(const SheetCell& cell) {
    static const QRegularExpression piece = packPattern(R"(^(?:per\s+)?PIECE\.?$)");
    static const QRegularExpression number = packPattern("^NUMBER$");
    static const QRegularExpression sizeFirst =
        packPattern(R"(^(?:per\s+)?NUMBER(?:er)?[\s-]*(?:PIECE\.?|(?:PIECE\.?)?[\s/]*(?:(?:per|pro|je)\s+)?PACK\.?)$)");
    static const QRegularExpression sizeLast = packPattern(
        R"(^(?:per\s+)?(?:PACK|set|lot|kit)[\s./:=(-]*(?:(?:of|à|zu|mit|de|x)\s*)?NUMBER\s*(?:PIECE\.?)?\)?$)");
    static const QRegularExpression anyPack = packPattern(
        R"((?<![a-z])(?:PACK|multipack|pairs?|paar|dozen|dz)(?![a-z])|[0-9]\s*PIECE(?![a-z])|^[0-9.,\s]*[1-9][0-9.,\s]*$)");

    const QString text = QString::fromStdString(cell.text).simplified();
    if (text.contains(piece)) {
        return {.kind = Kind::Piece};
    }
    for (const QRegularExpression* pattern : {&number, &sizeFirst, &sizeLast}) {
        if (const QRegularExpressionMatch match = pattern->match(text); match.hasMatch()) {
            const double pieces = match.captured("number").remove('.').remove(',').toDouble();
            return {.kind = pattern == &number ? Kind::Number : Kind::Pack, .pieces = pieces};
        }
    }
    return {.kind = text.contains(anyPack) ? Kind::UnsizedPack : Kind::None};
}

bool hasDigit(const SheetCell& cell) {
    return cell.text.find_first_of("0123456789") != std::string::npos;
}

Packaging packagingAt(const SheetRow& row, std::optional<Count> column) {
    return column ? packagingIn(row.at(*column)) : Packaging();
}

/// Reads a cell of the "Per" column that has digits.
Result<double> statedPieces(const SheetCell& cell) {
    if (const Packaging packaging = packagingIn(cell); packaging.kind == Kind::Pack) {
        return packaging.pieces;
    }
    const std::string& per = cell.text;
    const auto pieces = parseDecimal(replaced(replaced(per, ".000", "000"), ",000", "000"), DecimalMark::Unknown);
    if (!pieces || *pieces < 1 || per.ends_with("0000")) {
        return Message::tr(
                   "The price is for %1 pieces, which is not a valid quantity. Write a number such as 1 or 100.")
            .with(inQuotes(per));
    }
    return *pieces;
}

} // namespace

PricePacks::PricePacks(const PriceTable& table) : table_(table) {
    if (table.header == nullptr) {
        return;
    }
    for (const SheetCell& cell : table.header->cells) {
        if (cell.column == table.price) {
            headingNamesPiece_ = namesOnePiece(cell.text);
            headingNamesUnit_ = namesUnit(cell.text);
        } else if (!unitColumn_ && isUnitOfMeasureHeading(cell.text)) {
            unitColumn_ = cell.column;
        } else if (!sizeColumn_ && isPackSizeHeading(cell.text)) {
            sizeColumn_ = cell.column;
        }
    }
}

Message PricePacks::unclearError(const SheetRow& row, Count column) const {
    return Message::tr("The row has %1 in the column %2, so it is not clear how many pieces the price is for. Clear "
                       "that cell, and write the number of pieces in a column with the heading \"Per\".")
        .with(inQuotes(row.at(column).text), inQuotes(table_.header->at(column).text));
}

Result<double> PricePacks::piecesOf(const SheetRow& row) const {
    if (!table_.per || !hasDigit(row.at(*table_.per))) {
        const Kind per = packagingAt(row, table_.per).kind;
        if (per == Kind::Piece && packagingAt(row, unitColumn_).pieces == 1) {
            return 1.0;
        }
        if (per == Kind::Piece) {
            return unclearError(row, *unitColumn_);
        }
        const bool onlyPerNamesPack = per == Kind::UnsizedPack && packagingAt(row, unitColumn_).kind != Kind::Pack;
        return piecesInPack(row, onlyPerNamesPack ? table_.per : unitColumn_);
    }
    auto pieces = statedPieces(row.at(*table_.per));
    // Beside "10-pack" or "box", "Per" could count either pieces or packs.
    const Packaging unit = packagingAt(row, unitColumn_);
    if (pieces && ((unit.pieces != 1 && unit.pieces != *pieces) || (unit.kind == Kind::UnsizedPack && *pieces == 1))) {
        return unclearError(row, *unitColumn_);
    }
    return pieces;
}

Result<double> PricePacks::piecesInPack(const SheetRow& row, std::optional<Count> unitColumn) const {
    const Packaging unit = packagingAt(row, unitColumn);
    const Packaging size = packagingAt(row, sizeColumn_);
    const bool hasSize = size.kind == Kind::Number || size.kind == Kind::Pack;
    if (unit.kind == Kind::UnsizedPack) {
        if (!hasSize || (headingNamesPiece_ && size.pieces != 1)) {
            return unclearError(row, *unitColumn);
        }
        return size.pieces;
    }
    if (unit.pieces != 1) {
        const bool sizesAgree = size.pieces == unit.pieces || (size.pieces == 1 && unit.kind == Kind::Pack);
        if (!sizesAgree || headingNamesPiece_) {
            return unclearError(row, *unitColumn);
        }
        return unit.pieces;
    }
    // A plain "box" under "Packaging" does not suggest several pieces.
    const bool hasUnreadableSize = size.kind == Kind::UnsizedPack && hasDigit(row.at(*sizeColumn_));
    if (headingNamesPiece_ || (size.pieces == 1 && !hasUnreadableSize)) {
        return 1.0;
    }
    // Beside "each" or a unit price, a pack size may only say how the pieces are shipped.
    if (!hasSize || unit.kind != Kind::None || headingNamesUnit_) {
        return unclearError(row, *sizeColumn_);
    }
    return size.pieces;
}

} // namespace fp
