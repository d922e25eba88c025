#pragma once

#include "core/io/csv_style.h"
#include "core/io/files.h"
#include "core/io/output_rules.h"
#include "core/support/ids.h"
#include "core/support/job_context.h"

namespace fp {

/// Returns whether a spreadsheet would interpret this text as a formula. A leading apostrophe prevents that.
bool looksLikeFormula(std::string_view text);

/// Writes RFC 4180 rows to a sink, one cell at a time. Call `flush` after the last row.
class CsvWriter {
public:
    CsvWriter(const CsvStyle& style, const ByteSink& sink, std::initializer_list<std::string_view> header);

    /// Creates a writer without a sink, which only encodes cells for `take` and `takeRow`.
    explicit CsvWriter(const CsvStyle& style) : style_(style) {}

    CsvWriter& text(std::string_view value);
    /// Appends cells that `take` has returned, so that cells which repeat are encoded only once.
    CsvWriter& encoded(std::string_view cells) {
        buffer_ += cells;
        return *this;
    }
    /// Returns the encoded cells, and empties the writer.
    std::string take() { return std::exchange(buffer_, {}); }
    /// Returns the encoded cells as a complete row with its line end, and empties the writer.
    std::string takeRow();
    CsvWriter& count(Count value);
    /// Writes a number with as many decimals as it needs.
    CsvWriter& number(double value);
    /// Writes `value / 100` with exactly two decimals.
    CsvWriter& hundredths(Count value);
    CsvWriter& blank() { return text({}); }

    /// Ends the current row. Returns false once the sink has failed.
    bool endRow();
    void flush();

private:
    CsvWriter& decimal(std::string digits);

    CsvStyle style_;
    const ByteSink* sink_ = nullptr;
    std::string buffer_;
    bool good_ = true;
};

/// Calls `row` for each id and reports progress. `row` writes the cells and returns true, or returns false to skip the
/// id. The result is an error if the sink fails or the job is canceled.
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
