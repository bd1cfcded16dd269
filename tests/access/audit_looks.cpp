#include "tests/access/audits.h"
#include "tests/access/paint_probe.h"

#include <QLabel>

namespace tiffin::test {

namespace {

const QWidget* widgetUnder(const QRect& box, const QWidget& window)
{
    const auto* child = window.childAt(box.center());
    return child ? child : &window;
}

} // namespace

QString describe(const QWidget& widget)
{
    const auto nameOf = [](const QWidget& one) {
        return QString(one.metaObject()->className()).section(':', -1) + '#' + one.objectName();
    };
    for (const auto* holder = widget.parentWidget(); holder; holder = holder->parentWidget()) {
        if (QString(holder->metaObject()->className()).startsWith("tiffin"))
            return nameOf(*holder) + ' ' + nameOf(widget);
    }
    return nameOf(widget);
}

QStringList faultsOfContrast(QWidget& window)
{
    const auto disabledInk = window.palette().color(QPalette::Disabled, QPalette::Text).rgb();
    QStringList faults;
    for (const auto& text : probePaint(window).texts) {
        const double contrast = contrastOf(text.ink, text.ground);
        const auto& widget = *widgetUnder(text.box, window);
        if (contrast < (text.large ? 3 : 4.5) && widget.isEnabled() && text.ink.rgb() != disabledInk) {
            faults << QString("%1: \"%2\" is %3 on %4, %5:1")
                          .arg(describe(widget), text.text, text.ink.name(QColor::HexArgb),
                               text.ground.name())
                          .arg(contrast, 0, 'f', 2);
        }
    }
    return faults;
}

QStringList faultsOfSharpness(QWidget& window)
{
    QStringList faults;
    // A label stretches its picture before it paints it.
    for (const auto* label : window.findChildren<QLabel*>()) {
        if (const auto picture = label->pixmap();
            !picture.isNull() && picture.devicePixelRatio() < label->devicePixelRatioF())
            faults << describe(*label) + ": its picture is stretched";
    }
    for (const auto& picture : probePaint(window).pictures) {
        if (picture.stretch > 1.01) {
            faults << QString("%1: a picture %2 wide is stretched %3 times")
                          .arg(describe(*widgetUnder(picture.box, window)))
                          .arg(picture.box.width())
                          .arg(picture.stretch, 0, 'f', 1);
        }
    }
    return faults;
}

} // namespace tiffin::test
