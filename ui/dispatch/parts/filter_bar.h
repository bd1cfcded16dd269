#pragma once

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace tiffin::ui {

/// A line of text and some choices that narrow a list. Closing it clears them, so that nothing is ever kept
/// from a list by a filter that is out of sight.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    /// A choice's text, and the number that stands for it.
    using Options = std::vector<std::pair<QString, qint64>>;

    /// With a single line, the choices stand beside the text; otherwise they are below it in twos.
    FilterBar(const char* name, const QString& placeholder, bool singleLine, QWidget* parent = nullptr);

    /// `options` is asked whenever the bar opens. A choice that has none is not shown.
    QComboBox* addChoice(const char* name, const QString& any, std::function<Options()> options);
    void open();
    void dismiss();

    QString text() const;
    /// None while it is at `any`.
    static std::optional<qint64> valueOf(const QComboBox* choice);
    bool narrows() const;

signals:
    void changed();
    /// The keyboard should go on to the list.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QGridLayout* m_grid;
    QLineEdit* m_text;
    bool m_singleLine;
    std::vector<std::pair<QComboBox*, std::function<Options()>>> m_choices;
};

} // namespace tiffin::ui
