#include "ui/widgets/latin_keys.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QPointer>

namespace tiffin::ui {
namespace {

/// The letter of a QWERTY keyboard, by the key's code under X11 and Wayland. Zero is none.
int latinLetterAt(quint32 code)
{
    constexpr std::array<std::pair<quint32, std::string_view>, 3> rows{
        {{24, "QWERTYUIOP"}, {38, "ASDFGHJKL"}, {52, "ZXCVBNM"}}};
    for (const auto& [first, letters] : rows) {
        if (code >= first && code - first < letters.size())
            return letters[code - first];
    }
    return 0;
}

class LatinKeys final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress || !watched->isWidgetType())
            return false;
        const auto& press = static_cast<const QKeyEvent&>(*event);
        const auto [key, text] = meaningOf(press, static_cast<const QWidget&>(*watched));
        if (key == press.key() && text == press.text())
            return false;
        // Qt looks for a shortcut before it delivers a key that a program sends.
        QKeyEvent meant(QEvent::KeyPress, key, press.modifiers(), text, press.isAutoRepeat());
        QCoreApplication::sendEvent(watched, &meant);
        return true;
    }

private:
    static std::pair<int, QString> meaningOf(const QKeyEvent& press, const QWidget& widget)
    {
        const auto typed = press.text().isEmpty() ? QChar() : press.text().front();
        if (typed.isDigit() && qobject_cast<const QAbstractSpinBox*>(&widget))
            return {Qt::Key_0 + typed.digitValue(), widget.locale().toString(typed.digitValue())};
        if (typed.unicode() < 0x80 || widget.testAttribute(Qt::WA_InputMethodEnabled))
            return {press.key(), press.text()};
        if (typed.isDigit())
            return {Qt::Key_0 + typed.digitValue(), QString::number(typed.digitValue())};
        const int letter = typed.script() == QChar::Script_Latin ? 0 : latinLetterAt(press.nativeScanCode());
        return {letter == 0 ? press.key() : letter, press.text()};
    }
};

} // namespace

void installLatinKeys()
{
    static QPointer<LatinKeys> keys;
    if (!keys) {
        keys = new LatinKeys(qApp);
        qApp->installEventFilter(keys);
    }
}

} // namespace tiffin::ui
