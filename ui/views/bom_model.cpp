#include "ui/views/bom_model.h"

#include "core/io/csv_writer.h"
#include "ui/support/display.h"

#include <QApplication>
#include <QPainter>

namespace fp::ui {
namespace {

constexpr quintptr topLevel = 0;

QString tipOf(const BomLine& line, const Display& display) {
    QStringList lines = {display.text(Message::plain("%1: %2").with(line.part.id, line.part.description))};
    if (line.category != Category::Service) {
        lines << display.text(choiceOf(line.part.identity).help);
    }
    if (!line.part.source.empty()) {
        lines << labelText(Message::tr("Source: %1").with(line.part.source));
    }
    if (!line.link.empty() && !display.presenting()) {
        lines << labelText(Message::tr("Where to buy: %1").with(line.link));
    }
    return tooltip({}, lines);
}

int alignmentOf(int column) {
    return static_cast<int>((column >= BomModel::Quantity ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

/// A paste reads a leading quote as the start of a quoted field, which could hide a formula.
QString asText(const std::string& text) {
    return (looksLikeFormula(text) || text.starts_with('"') ? "'" : "") + qs(text);
}

QString plainAmount(Money money) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(money.units(), 'f', 2);
}

} // namespace

void BomModel::setPlan(PlanPtr plan, const Display& display) {
    beginResetModel();
    plan_ = std::move(plan);
    display_ = display;
    highlight_ = nullptr;
    regroup();
    endResetModel();
}

void BomModel::setHighlight(HighlightPtr highlight) {
    highlight_ = std::move(highlight);
    for (int row = 0; row < rowCount({}); ++row) {
        const QModelIndex group = index(row, 0, {});
        if (rowCount(group) > 0) {
            emit dataChanged(index(0, 0, group), index(rowCount(group) - 1, ColumnCount - 1, group));
        }
    }
}

void BomModel::setFilter(const QString& words) {
    beginResetModel();
    words_ = words.split(u' ', Qt::SkipEmptyParts);
    regroup();
    endResetModel();
}

void BomModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortColumn_ = column;
    sortOrder_ = order;
    regroup();
    endResetModel();
}

bool BomModel::matches(const BomLine& line) const {
    const QString text = QStringList{textOf(line, Item), textOf(line, PartNumber), textOf(line, Connector),
                                     labelText(labelOf(line.category)), qs(fabricNameOf(plan_->design(), line))}
                             .join(u' ');
    return std::ranges::all_of(words_, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

/// Items and parts sort as the bill does, by medium and length, so that 10 m comes after 7 m.
bool BomModel::before(const BomLine& a, const BomLine& b) const {
    switch (sortColumn_) {
    case Connector:
        return a.part.connector < b.part.connector;
    case Quantity:
        return a.quantity < b.quantity;
    case Spares:
        return a.spares < b.spares;
    case Discount:
        return a.discountPercent < b.discountPercent;
    case ListPrice:
        return a.listPrice < b.listPrice;
    case UnitPrice:
        return a.unitPrice < b.unitPrice;
    case Total:
    case Share:
        return a.total() < b.total();
    default:
        return &a < &b;
    }
}

void BomModel::regroup() {
    groups_.clear();
    if (!plan_) {
        return;
    }
    for (const bool later : {false, true}) {
        std::optional<FabricId> last;
        for (const BomLine& line : !later          ? std::span(plan_->bom.lines)
                                   : plan_->growth ? std::span(plan_->growth->later.lines)
                                                   : std::span<const BomLine>()) {
            if (std::exchange(last, line.fabric) != line.fabric) {
                addSection(later ? plan_->growth->later : plan_->bom, line.fabric, later);
            }
        }
    }
}

void BomModel::addSection(const Bom& bom, FabricId fabric, bool later) {
    std::vector<Group> groups;
    const Message name =
        fabric.valid() ? Message::tr("Fabric %1").with(plan_->design().fabrics[fabric].name) : Message::tr("Site");
    Group heading{!plan_->growth ? name : (later ? Message::tr("Later · %1") : Message::tr("Today · %1")).with(name),
                  later};
    for (const BomLine& line : bom.lines) {
        if (line.fabric != fabric || !matches(line)) {
            continue;
        }
        if (groups.empty() || groups.back().lines[0]->category != line.category) {
            groups.push_back({labelOf(line.category), later});
        }
        groups.back().lines.push_back(&line);
        groups.back().subtotal += line.total();
        groups.back().quantity += line.quantity;
        heading.subtotal += line.total();
    }
    const bool descending = sortColumn_ >= 0 && sortOrder_ == Qt::DescendingOrder;
    for (Group& group : groups) {
        std::ranges::stable_sort(group.lines, [&](const BomLine* a, const BomLine* b) {
            return descending ? before(*b, *a) : before(*a, *b);
        });
    }
    if (sortColumn_ >= Total) {
        std::ranges::stable_sort(groups, [&](const Group& a, const Group& b) {
            return descending ? b.subtotal < a.subtotal : a.subtotal < b.subtotal;
        });
    }
    if (!groups.empty() && (plan_->growth || plan_->bom.lines.back().fabric != FabricId(0))) {
        groups_.push_back(std::move(heading));
    }
    std::ranges::move(groups, std::back_inserter(groups_));
}

bool BomModel::shows(int column) const {
    const bool discounts = plan_ && plan_->bom.discounted() && !display_.presenting();
    const bool priced = !display_.hidesPrices();
    switch (column) {
    case Connector:
        return !discounts && !(display_.presenting() && priced);
    case Spares:
        return plan_ && plan_->design().sparesPercent > 0;
    case ListPrice:
    case Discount:
        return discounts;
    case Share:
        return priced && !discounts && !display_.presenting();
    default:
        return priced || column < ListPrice;
    }
}

const BomLine* BomModel::lineAt(const QModelIndex& index) const {
    return !index.isValid() || index.internalId() == topLevel ? nullptr
                                                              : groups_[index.internalId() - 1].lines[index.row()];
}

Money BomModel::shownTotal() const {
    Money total;
    for (const Group& group : groups_) {
        total += group.later || group.lines.empty() ? Money() : group.subtotal;
    }
    return total;
}

QString BomModel::tabulate(const QModelIndexList& rows) const {
    QStringList header;
    for (const Column column : {Item, PartNumber, Connector, Quantity, Spares, UnitPrice, Total}) {
        header << headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    }
    const auto amount = [this](Money money) { return shows(Total) ? plainAmount(money) : QString(); };
    QString text = labelText(Message::tr("Fabric")) + u'\t' + header.join(u'\t') + u'\n';
    for (const Group& group : groups_) {
        for (const BomLine* line : group.lines) {
            const auto covers = [&](const QModelIndex& row) {
                return lineAt(row) == line || (lineAt(row) == nullptr && &groups_[row.row()] == &group);
            };
            if (rows.empty() ? group.later : std::ranges::none_of(rows, covers)) {
                continue;
            }
            text += QStringList{asText(fabricNameOf(plan_->design(), *line)),
                                asText(display_.text(line->part.description).toStdString()),
                                asText(line->part.id),
                                asText(line->part.connector),
                                QString::number(line->quantity),
                                QString::number(line->spares),
                                amount(line->unitPrice),
                                amount(line->total())}
                        .join(u'\t') +
                    u'\n';
        }
    }
    return text;
}

QModelIndex BomModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : topLevel)
               : QModelIndex();
}

QModelIndex BomModel::parent(const QModelIndex& child) const {
    return lineAt(child) == nullptr ? QModelIndex()
                                    : createIndex(static_cast<int>(child.internalId() - 1), 0, topLevel);
}

int BomModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(groups_.size());
    }
    return lineAt(parent) == nullptr && parent.column() == 0 ? static_cast<int>(groups_[parent.row()].lines.size()) : 0;
}

QString BomModel::textOf(const BomLine& line, int column) const {
    switch (column) {
    case Item:
        return display_.text(line.part.description) + (line.link.empty() || display_.presenting() ? "" : " ↗");
    case PartNumber:
        return qs(line.part.id) + (line.part.identity == PartNumberStatus::Described &&
                                           line.category != Category::Service && line.category != Category::Link
                                       ? " †"
                                       : "");
    case Connector:
        return qs(line.part.connector);
    case Quantity:
        return numberText(line.quantity);
    case Spares:
        return numberText(line.spares);
    case Discount:
        return line.discountPercent > 0 ? labelText(Message::plain("%1%").with(line.discountPercent)) : QString();
    case ListPrice:
    case UnitPrice:
        return display_.exactMoney(column == ListPrice ? line.listPrice : line.unitPrice) +
               (line.placeholder && column == enteredColumn() ? " *" : "");
    case Total:
        return display_.exactMoney(line.total());
    default:
        return !plan_->bom.holds(line) ? QString() : numberText(Percent{share(line.total(), plan_->bom.total())});
    }
}

QString BomModel::textOf(const Group& group, int column) const {
    switch (column) {
    case Item:
        return labelText(group.title);
    case Quantity:
        return group.lines.empty() ? QString() : numberText(group.quantity);
    case Total:
        return display_.exactMoney(group.subtotal);
    case Share:
        return group.later ? QString() : numberText(Percent{share(group.subtotal, plan_->bom.total())});
    default:
        return {};
    }
}

QVariant BomModel::lineData(const BomLine& line, int column, int role) const {
    const Theme& theme = display_.theme();
    const bool selecting = highlight_ && highlight_->active() && plan_->bom.find(line.fabric, line.part.id) == &line;
    const Count lit = selecting ? highlight_->perBomLine[&line - plan_->bom.lines.data()] : 0;
    switch (role) {
    case Qt::DisplayRole:
        return column == Quantity && lit > 0 && lit < line.quantity
                   ? labelText(Message::tr("%1 of %2").with(lit, line.quantity))
                   : textOf(line, column);
    case Qt::EditRole:
        return column == enteredColumn() ? plainAmount(line.listPrice) : textOf(line, column);
    case Qt::DecorationRole:
        return column == Item ? QVariant(swatch(line.medium ? theme.of(*line.medium) : theme.of(line.category)))
                              : QVariant();
    case Qt::BackgroundRole:
        return lit > 0 ? QVariant(theme.faded(theme.accent, 0.1)) : QVariant();
    case Qt::ForegroundRole:
        return column == enteredColumn()                                        ? theme.accent
               : column == PartNumber || column == Connector || column == Share ? theme.muted
                                                                                : theme.text;
    case Qt::ToolTipRole:
        return column != enteredColumn() || display_.presenting() ? tipOf(line, display_)
               : line.flat ? labelText(Message::tr("Set by this fabric's flat prices, under Advanced."))
               : line.category == Category::Service
                   ? labelText(Message::tr("Change it under Quote, Services and other lines."))
               : line.placeholder ? labelText(Message::tr("A placeholder. Double-click to enter your price."))
                                  : display_.text(Message::tr("Your price. Clear it to go back to the placeholder, %1.")
                                                      .with(converted(line.part.price, plan_->design().quote)));
    default:
        return {};
    }
}

QVariant BomModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(index.column());
    }
    if (const BomLine* line = lineAt(index)) {
        return lineData(*line, index.column(), role);
    }
    const Theme& theme = display_.theme();
    const bool heading = groups_[index.row()].lines.empty();
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    switch (role) {
    case Qt::DisplayRole:
        return textOf(groups_[index.row()], index.column());
    case Qt::FontRole:
        return bold;
    case Qt::BackgroundRole:
        return heading ? theme.faded(theme.accent, 0.2) : theme.subtle;
    default:
        return {};
    }
}

QVariant BomModel::headerData(int section, Qt::Orientation orientation, int role) const {
    static const std::array titles = {Message::tr("Item"),     Message::tr("Part"),       Message::tr("Connector"),
                                      Message::tr("Quantity"), Message::tr("Spares"),     Message::tr("List price"),
                                      Message::tr("Discount"), Message::tr("Unit price"), Message::tr("Total"),
                                      Message::tr("Share")};
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount) {
        return {};
    }
    return role == Qt::DisplayRole         ? labelText(titles[section])
           : role == Qt::TextAlignmentRole ? alignmentOf(section)
                                           : QVariant();
}

Qt::ItemFlags BomModel::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index) |
           (lineAt(index) != nullptr && index.column() == enteredColumn() &&
                    lineAt(index)->category != Category::Service && !lineAt(index)->flat && !display_.presenting()
                ? Qt::ItemIsEditable
                : Qt::NoItemFlags);
}

bool BomModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    // Opening the editor and leaving it must not turn a placeholder into the user's price.
    if (value.toString() != data(index, Qt::EditRole).toString()) {
        emit priceTyped(qs(lineAt(index)->part.id), value.toString());
    }
    return true;
}

} // namespace fp::ui
