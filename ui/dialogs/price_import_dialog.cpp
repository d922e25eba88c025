#include "core/design/field.h"
#include "core/pricing/price_list.h"
#include "core/support/currency.h"
#include "ui/dialogs/design_dialogs.h"
#include "ui/support/display.h"
#include "ui/support/widgets.h"

#include <QAbstractTableModel>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeView>

namespace fp::ui {
namespace {

using State = PriceRow::State;

/// The list's rows, those that matter for the bill first, with the parts that it leaves at a placeholder among them.
class PreviewModel final : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Outcome, Place, Code, Written, Read, Remark, ColumnCount };

    explicit PreviewModel(const Display& display) : display_(display), inListCurrency_(display) {}

    void show(const PriceList& list, const std::string& currency) {
        beginResetModel();
        inListCurrency_.currency = currency;
        rows_ = list.rows;
        for (const std::string& part : list.stillPlaceholders) {
            if (std::ranges::none_of(list.rows, [&](const PriceRow& row) { return row.part == part; })) {
                rows_.push_back({.code = part,
                                 .onBom = true,
                                 .state = State::NoPrice,
                                 .remark = Message::tr("It is not in the list.")});
            }
        }
        // A few unknown codes are likely slips. Many are the rest of a seller's range.
        constexpr Count few = 10;
        const bool slips = list.count(State::Unmatched) <= few;
        std::ranges::stable_sort(rows_, {}, [&](const PriceRow& row) {
            const bool slip = slips && row.state == State::Unmatched;
            return std::pair(!row.onBom && !slip, slip ? State::Refused : row.state);
        });
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        static const std::array titles = {Message::tr("Outcome"),    Message::tr("Where"),   Message::tr("Part"),
                                          Message::tr("As written"), Message::tr("Read as"), Message::tr("Remark")};
        return role == Qt::DisplayRole         ? labelText(titles[section])
               : role == Qt::TextAlignmentRole ? alignmentOf(section)
                                               : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const PriceRow& row = rows_[index.row()];
        const Theme& theme = display_.theme();
        if (role == Qt::ForegroundRole && index.column() == Outcome) {
            return std::array{theme.error, theme.warning, theme.good, theme.muted,
                              theme.warning}[static_cast<std::size_t>(row.state)];
        }
        return role == Qt::DisplayRole         ? textOf(row, index.column())
               : role == Qt::ToolTipRole       ? tooltip({}, {textOf(row, index.column())})
               : role == Qt::TextAlignmentRole ? alignmentOf(index.column())
                                               : QVariant();
    }

private:
    static QVariant alignmentOf(int column) {
        return static_cast<int>((column == Written || column == Read ? Qt::AlignRight : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    }

    QString textOf(const PriceRow& row, int column) const {
        static const std::array outcomes = {Message::tr("Refused"), Message::tr("Still a placeholder"),
                                            Message::tr("Matched"), Message::tr("Kept for later"),
                                            Message::tr("Unmatched")};
        switch (column) {
        case Outcome:
            return labelText(outcomes[static_cast<std::size_t>(row.state)]);
        case Place:
            return row.row == 0 ? QString() : labelText(row.place());
        case Code:
            return qs(row.code);
        case Written:
            return qs(row.text);
        case Read:
            return row.state >= State::OnBom ? inListCurrency_.exactMoney(row.price) : QString();
        default:
            return display_.text(row.state == State::Unmatched ? Message::tr("No such part is known.")
                                 : row.state == State::InCatalog && row.remark.empty()
                                     ? Message::tr("In the catalog, but not on this bill.")
                                     : row.remark);
        }
    }

    std::vector<PriceRow> rows_;
    Display display_;
    Display inListCurrency_;
};

class PriceImportDialog final : public FormDialog {
public:
    PriceImportDialog(QWidget* parent, const Design& design, const Display& display, const Plan& plan,
                      const QString& path, std::vector<Sheet> sheets)
        : FormDialog(parent, Message::tr("Import prices from %1").with(QFileInfo(path).fileName().toStdString()),
                     Message::tr("Nothing changes until you import. Refused rows are left out, and the quote's own "
                                 "discounts come off these prices."),
                     Message::tr("Import")),
          design_(design), display_(display), plan_(plan), sheets_(std::move(sheets)), model_(display),
          summary_(plainLabel("strong")), rateLabel_(plainLabel("field")), rate_(new QLineEdit) {
        auto* choices = new QHBoxLayout;
        parts_ = addChoice(*choices, "partColumn", Message::tr("Parts"), columnNames());
        prices_ = addChoice(*choices, "priceColumn", Message::tr("Prices"), columnNames());
        mark_ = addChoice(
            *choices, "decimalMark", Message::tr("Numbers"),
            {labelText(Message::tr("As the list shows")), QStringLiteral("1,234.50"), QStringLiteral("1.234,50")});
        auto* terms = new QHBoxLayout;
        currency_ = addChoice(*terms, "listCurrency", Message::tr("Currency"), currencyNames());
        discounts_ =
            addChoice(*terms, "listDiscounts", Message::tr("The list's discounts"),
                      {labelText(Message::tr("As the list shows")),
                       labelText(Message::tr("Take them off, as percentages")), labelText(Message::tr("Ignore them"))});
        summary_->setObjectName("summary");
        summary_->setWordWrap(true);
        auto* table = new QTreeView;
        table->setModel(&model_);
        table->setAccessibleName(labelText(Message::tr("Preview")));
        table->setRootIsDecorated(false);
        table->setUniformRowHeights(true);
        table->setAlternatingRowColors(true);
        table->setItemDelegate(newRoomyCells(table));
        table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        rate_->setObjectName("exchange_rate");
        rate_->setMaximumWidth(110);
        connect(rate_, &QLineEdit::textEdited, this, [this] { complain({}); });
        auto* exchange = new QHBoxLayout;
        exchange->addWidget(rateLabel_);
        exchange->addWidget(rate_);
        exchange->addStretch();
        body().addLayout(choices);
        body().addLayout(terms);
        body().addWidget(summary_);
        body().addWidget(table, 1);
        body().addLayout(exchange);
        checkWith([this] {
            const Result<Design> outcome = priced();
            return outcome ? QString() : display_.text(outcome.error());
        });
        match();
        resize(1060, 600);
    }

    Result<Design> priced() const {
        if (!asksForRate()) {
            return withPrices(design_, plan_, list_, std::nullopt);
        }
        const Result<double> rate = parseRate(rate_->text());
        return rate ? withPrices(design_, plan_, list_, *rate) : rate.error();
    }

private:
    bool asksForRate() const { return changesCurrency(plan_, list_) && !currencyInDoubt(plan_, list_); }

    QStringList columnNames() {
        QStringList names = {labelText(Message::tr("By its heading"))};
        const auto filled = std::ranges::find_if(sheets_, [](const Sheet& sheet) { return !sheet.rows.empty(); });
        columns_.clear();
        for (const SheetCell& cell : filled == sheets_.end() ? std::vector<SheetCell>() : likelyHeader(*filled).cells) {
            names << qs(columnLetters(cell.column)) + ": " + qs(cell.text).left(40);
            columns_.push_back(cell.column);
        }
        return names;
    }

    static QStringList currencyNames() {
        QStringList names = {labelText(Message::tr("As the list shows"))};
        for (const Currency& currency : knownCurrencies()) {
            names << qs(currency.code);
        }
        return names;
    }

    QComboBox* addChoice(QBoxLayout& row, const char* name, const Message& label, const QStringList& entries) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setAccessibleName(labelText(label));
        box->addItems(entries);
        connect(box, &QComboBox::activated, this, [this] { match(); });
        row.addWidget(plainLabel("field", labelText(label)));
        row.addWidget(box, 1);
        row.addSpacing(10);
        return box;
    }

    void match() {
        const auto letters = [this](const QComboBox* box) {
            return box->currentIndex() == 0 ? "" : columnLetters(columns_[box->currentIndex() - 1]);
        };
        auto list =
            matchPrices(sheets_, plan_,
                        {.partColumn = letters(parts_),
                         .priceColumn = letters(prices_),
                         .mark = static_cast<DecimalMark>(mark_->currentIndex()),
                         .discounts = static_cast<ListDiscounts>(discounts_->currentIndex()),
                         .currency = currency_->currentIndex() == 0 ? "" : currency_->currentText().toStdString()});
        complain(list ? QString() : display_.text(list.error()));
        list_ = list ? std::move(*list) : PriceList();
        for (const auto& [box, column] : {std::pair(parts_, list_.partColumn), std::pair(prices_, list_.priceColumn)}) {
            const bool found = list && box->currentIndex() == 0;
            box->setItemText(0, labelText(found ? Message::tr("By its heading: column %1").with(columnLetters(column))
                                                : Message::tr("By its heading")));
        }
        const std::string currency =
            markFits(list_.currency, plan_.currency()) ? plan_.currency() : codeOfMark(list_.currency);
        model_.show(list_, currency);
        summary_->setText(list ? display_.text(list_.summary()) : QString());
        rateLabel_->setText(
            labelText(Message::tr("The list is in %1, so the quote will be too. For the other prices, 1 %2 costs")
                          .with(currency, plan_.catalog().defaults().currency)));
        rateLabel_->setVisible(asksForRate());
        rate_->setVisible(asksForRate());
        rate_->setAccessibleName(labelText(infoOf(Field::ExchangeRate).label));
        const bool ready = std::ranges::any_of(list_.rows, &PriceRow::isTaken) && !currencyInDoubt(plan_, list_);
        if (list && !ready) {
            complain(display_.text(withPrices(design_, plan_, list_, std::nullopt).error()));
        }
        allowAccepting(ready);
    }

    const Design& design_;
    Display display_;
    const Plan& plan_;
    std::vector<Sheet> sheets_;
    std::vector<Count> columns_;
    PriceList list_;
    PreviewModel model_;
    QComboBox* parts_ = nullptr;
    QComboBox* prices_ = nullptr;
    QComboBox* mark_ = nullptr;
    QComboBox* currency_ = nullptr;
    QComboBox* discounts_ = nullptr;
    QLabel* summary_;
    QLabel* rateLabel_;
    QLineEdit* rate_;
};

} // namespace

Status importPrices(QWidget* parent, Document& document, const Display& display, const Plan& plan,
                    const QString& path) {
    QApplication::setOverrideCursor(Qt::WaitCursor);
    auto sheets = loadPriceSheets(pathOf(path), {});
    QApplication::restoreOverrideCursor();
    if (!sheets) {
        return sheets.error();
    }
    PriceImportDialog dialog(parent, document.design(), display, plan, path, std::move(*sheets));
    if (dialog.exec() == QDialog::Accepted) {
        document.change(*dialog.priced(), labelText(Message::tr("Import prices")));
    }
    return Done{};
}

} // namespace fp::ui
