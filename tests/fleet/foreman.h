#pragma once

#include "tests/support/pictures.h"
#include "tests/ui/manage/keeper.h"
#include "ui/dispatch/parts/sheet.h"
#include "ui/widgets/toast.h"

#include <QApplication>
#include <QTest>

namespace tiffin::test {

/// A person at the console who uses nothing but the keyboard.
class Foreman : public Keeper {
public:
    using Keeper::Keeper;

    /// Twice, since a page that has refreshed is still waiting for its rows.
    void hit(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        press(key, modifiers);
        look();
    }

    void type(const QString& text)
    {
        QTest::keyClicks(QApplication::focusWidget(), text);
        look();
    }

    void seek(const QString& text)
    {
        hit(Qt::Key_K, Qt::ControlModifier);
        type(text);
    }

    /// Opens the first thing that the palette finds.
    void open(const QString& text)
    {
        seek(text);
        hit(Qt::Key_Return);
    }

    QString sheet(const QString& name) const { return dynamic_cast<ui::Sheet&>(widget(name)).words(); }

    QString toast() const
    {
        for (const auto* each : window.findChildren<ui::Toast*>()) {
            if (each->isVisible())
                return each->message();
        }
        return {};
    }

    /// Saves a picture of the window, or of the dialog on top, if TIFFIN_TEST_SCREENSHOTS names a folder.
    void photograph(const QString& name)
    {
        savePictures(dialog() ? *dialog() : static_cast<QWidget&>(window), "fleet-" + name);
    }
};

} // namespace tiffin::test

/// Like QVERIFY, but shows the text when the part is missing.
#define TIFFIN_HAS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
