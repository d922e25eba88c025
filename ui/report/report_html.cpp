#include "ui/report/report_html.h"

#include "ui/support/display.h"

namespace fp::ui {
namespace {

/// Returns the message as HTML, with its double spaces preserved.
QString escaped(const Message& text, const Display& display) {
    return display.text(text).toHtmlEscaped().replace(QStringLiteral("  "), QStringLiteral("&nbsp; "));
}

/// `alignment` has an 'l' or an 'r' for each column.
QString cellsOf(const std::vector<Message>& cells, std::string_view alignment, const QString& rowStyle,
                const Display& display) {
    QString html;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const bool rightAligned = alignment[column] == 'r';
        const bool followsRightAligned = !rightAligned && column > 0 && alignment[column - 1] == 'r';
        // Only the last left-aligned column wraps, and not if it holds the labels of the rows.
        const bool wraps = column == alignment.rfind('l') && (column > 0 || cells.size() == 1);
        const bool isLabelOfPair = alignment == "ll" && column == 0;
        QString style;
        if (!wraps) {
            style += "white-space:nowrap;";
        }
        if (followsRightAligned) {
            style += "padding-left:16px;";
        }
        html += QStringLiteral("<td align='%1'%2 style='%3'>")
                    .arg(rightAligned ? "right" : "left", isLabelOfPair ? " width='17%'" : "", style + rowStyle) +
                escaped(cells[column], display) + "</td>";
    }
    return html;
}

/// Returns the text of the link at the end of a row, or an empty message if the row has none.
Message actionOf(const ReportRow& row, const ActionLabel& labelOf) {
    if (!row.action.empty()) {
        return row.action;
    }
    if (row.fix) {
        return row.fix->label;
    }
    return std::holds_alternative<std::monostate>(row.subject) ? Message() : labelOf(row.subject);
}

/// A row's own action looks like a button. A fix or a subject is an ordinary link.
QString actionCellOf(const ReportRow& row, const QString& target, const Display& display, const ActionLabel& labelOf) {
    QString text = escaped(actionOf(row, labelOf), display);
    QString style;
    if (!row.action.empty()) {
        const QString padding = QStringLiteral("&nbsp;&nbsp;&nbsp;");
        text = padding + text + padding;
        style = QStringLiteral("text-decoration:none;font-weight:600;color:%1;background-color:%2")
                    .arg(display.theme().onAccent.name(), display.theme().accent.name());
    }
    return QStringLiteral("<td align='right' style='white-space:nowrap'>&nbsp;<a href='%1' style='%2'>%3</a></td>")
        .arg(target, style, text);
}

QString tableOf(const ReportSection& section, std::size_t number, const Display& display, const ActionLabel& labelOf) {
    const Theme& theme = display.theme();
    const bool hasActions =
        std::ranges::any_of(section.rows, [&](const ReportRow& row) { return !actionOf(row, labelOf).empty(); });
    QString html = QStringLiteral("<table width='99%' cellspacing='0' cellpadding='3'>");
    if (!section.headings.empty()) {
        html += "<thead><tr>" + cellsOf(section.headings, section.alignment, "color:" + theme.muted.name(), display) +
                "</tr></thead>";
    }
    for (std::size_t index = 0; index < section.rows.size(); ++index) {
        const ReportRow& row = section.rows[index];
        html += index % 2 == 0 ? "<tr bgcolor='" + theme.subtle.name() + "'>" : "<tr>";
        html += cellsOf(row.cells, section.alignment, row.emphasized ? "font-weight:600" : "", display);
        if (hasActions) {
            html += actionCellOf(row, QStringLiteral("%1/%2").arg(number).arg(index), display, labelOf);
        }
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace

QString reportHtml(const Report& report, const Display& display, const ActionLabel& labelOf) {
    const Theme& theme = display.theme();
    QString html;
    for (std::size_t number = 0; number < report.size(); ++number) {
        const ReportSection& section = report[number];
        html += QStringLiteral("<p style='font-size:large;font-weight:600;margin:%1px 0 2px 0'>")
                    .arg(number == 0 ? 0 : 14) +
                escaped(section.title, display) + "</p>";
        if (!section.verdict.empty()) {
            html += "<p style='margin:0 0 4px 0'>" + escaped(section.verdict, display) + "</p>";
        }
        if (!section.rows.empty()) {
            html += tableOf(section, number, display, labelOf);
        }
        for (const Message& note : section.notes) {
            html += "<p style='margin:3px 0 0 0;color:" + theme.muted.name() + "'>" + escaped(note, display) + "</p>";
        }
    }
    return html;
}

} // namespace fp::ui
