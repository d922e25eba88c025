#pragma once

#include "core/io/csv_style.h"
#include "core/io/files.h"
#include "core/io/output_rules.h"
#include "core/support/ids.h"
#include "core/support/job_context.h"

namespace fp {

/// Whether a spreadsheet would take this text for a formula. An apostrophe before it keeps it text.
bool looksLikeFormula(std::string_view text);

/// Streams RFC 4180 rows.
class CsvWriter {
public:
    CsvWriter(const CsvStyle& style, const ByteSink& sink, std::initializer_list<std::string_view> header);

    /// Encodes cells for `take`, and writes nowhere.
    explicit CsvWriter(const CsvStyle& style) : style_(style) {}

    CsvWriter& text(std::string_view value);
    /// Cells from `take`.
    CsvWriter& encoded(std::string_view cells) {
        buffer_ += cells;
        return *this;
    }
    std::string take() { return std::exchange(buffer_, {}); }
    std::string takeRow();
    CsvWriter& count(Count value);
    /// With as many decimals as it has.
    CsvWriter& number(double value);
    /// With exactly two decimals.
    CsvWriter& hundredths(Count value);
    CsvWriter& blank() { return text({}); }

    /// False once the sink has failed.
    bool endRow();
    void flush();

private:
    CsvWriter& decimal(std::string digits);

    CsvStyle style_;
    const ByteSink* sink_ = nullptr;
    std::string buffer_;
    bool good_ = true;
};

/// Calls `row` for each id, reporting progress, until the rows end, the sink fails or the user stops it.
template <class IdType, class Row>
Status writeRows(CsvWriter& csv, IdRange<IdType> ids, const JobContext& context, const Row& row) {
    constexpr Count rowsPerReport = 8192;
    for (const IdType id : ids) {
        if (id.index() % rowsPerReport == 0 && !context.reportProgress(quotient(id.index(), ids.size()))) {
            return exportCanceled();
        }
        if (row(id) && !csv.endRow()) {
            return Message::tr("The export could not be written.");
        }
    }
    csv.flush();
    return Done{};
}

} // namespace fp
