#pragma once

#include "core/design/finding.h"

/// Headed tables of figures, which the window shows as a page and the command line as text.
namespace fp {

struct ReportRow {
    std::vector<Message> cells;
    bool stressed = false;
    std::optional<Fix> fix;
    Selection subject;
    Message action; ///< A button, in place of the link of its fix or subject.
    Count item = 0; ///< What the button is about, to whoever made the row.
};

struct ReportSection {
    Message title;
    Message verdict;
    std::string_view alignment; ///< "l" or "r" for each column.
    std::vector<Message> headings;
    std::vector<ReportRow> rows;
    std::vector<Message> notes;
};

using Report = std::vector<ReportSection>;

std::string reportText(const Report& report, const FormatOptions& formatOptions = {});

/// With three significant digits, and in a unit that suits the size.
Message figureText(double value);
Message rateText(double gbps);
Message timeText(double seconds);
Message bytesText(double bytes);
/// A tenth of a per cent tells one failed link from none.
Message shareText(double share);

} // namespace fp
