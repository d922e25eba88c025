#include "tests/ui/window_fixture.h"
#include "ui/forms/design_form.h"

#include <QLabel>

namespace fp::test {
namespace {

using FormLabels = Window;

TEST_F(FormLabels, WrapInsteadOfBeingCutOffOrWideningTheForm) {
    auto* form = window.findChild<ui::DesignForm*>();
    const int formWidth = form->width();
    // The second fabric's name is one word that is wider than the label column.
    load(R"({"nodes": [{"count": 20}], "fabrics": [{}, {"name": "checkpointstoragenetwork"}]})");
    click("Advanced");

    QStringList unwrapped;
    for (const QLabel* label : form->findChildren<QLabel*>()) {
        if (label->buddy() == nullptr || !label->isVisible()) {
            continue;
        }
        for (const QString& line : label->text().split(u'\n')) {
            EXPECT_LE(label->fontMetrics().horizontalAdvance(line), label->width()) << line.toStdString();
        }
        EXPECT_GE(label->height(), label->sizeHint().height()) << label->text().toStdString();
        unwrapped << label->text().remove(u'\n');
    }
    EXPECT_EQ(unwrapped.filter("checkpointstoragenetwork").size(), 1);
    EXPECT_EQ(form->width(), formWidth);
}

} // namespace
} // namespace fp::test
