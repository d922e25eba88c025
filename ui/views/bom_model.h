#pragma once

#include "ui/drawing/drawing.h"

#include <QAbstractItemModel>

namespace fp::ui {

/// The bill as groups of lines, a group for each category of each fabric, under a heading for each of several
/// fabrics and for what is bought later. Subtotals follow the filter.
class BomModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Item,
        PartNumber,
        Connector,
        Quantity,
        Spares,
        ListPrice,
        Discount,
        UnitPrice,
        Total,
        Share,
        ColumnCount
    };

    void setPlan(PlanPtr plan, const Display& display);
    void setHighlight(HighlightPtr highlight);
    /// Keeps the lines that contain every word.
    void setFilter(const QString& words);

    /// Null for a group.
    const BomLine* lineAt(const QModelIndex& index) const;
    Money shownTotal() const;
    /// Whether a column has anything to show, and may show it.
    bool shows(int column) const;
    /// Where a line's price is entered: before its discount.
    Column enteredColumn() const { return shows(ListPrice) ? ListPrice : UnitPrice; }
    bool filtered() const { return !words_.empty(); }
    /// Tab-separated, with plain numbers, for pasting into a spreadsheet.
    QString tabulate(const QModelIndexList& rows) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// Empty text asks for the catalog's price again.
    void priceTyped(const QString& part, const QString& text);

private:
    struct Group {
        Message title;
        bool later = false;
        std::vector<const BomLine*> lines; ///< None under a heading.
        Money subtotal;
        Count quantity = 0;
    };

    void regroup();
    void addSection(const Bom& bom, FabricId fabric, bool later);
    bool matches(const BomLine& line) const;
    bool before(const BomLine& a, const BomLine& b) const;
    QString textOf(const BomLine& line, int column) const;
    QString textOf(const Group& group, int column) const;
    QVariant lineData(const BomLine& line, int column, int role) const;

    PlanPtr plan_;
    HighlightPtr highlight_;
    Display display_;
    std::vector<Group> groups_;
    QStringList words_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace fp::ui
