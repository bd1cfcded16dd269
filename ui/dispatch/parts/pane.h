#pragma once

#include "ui/widgets/icons.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QPushButton;

namespace tiffin::ui {

class FilterBar;

/// A titled part of the screen, with filters of which one is on.
class Pane : public QWidget {
    Q_OBJECT

public:
    /// Shows a widget, such as tabs, where the title was.
    void replaceTitle(QWidget* lead);
    /// Does nothing in a pane that has no such bar.
    void openFilterBar();

protected:
    Pane(const QString& title, QWidget* parent);

    /// Filters are numbered from 0 as they are added, and the first starts on.
    QPushButton* addFilter(const char* name, const QString& text);
    int filter() const;
    /// Puts a count after a filter's text.
    void setCount(int filter, std::size_t count);
    /// A button after the filters.
    QPushButton* addTool(const char* name, Icon icon, const QString& text);
    /// Puts a bar that narrows the list below the header, with a button that opens and closes it.
    void addFilterBar(const char* name, FilterBar* bar);
    void addBody(QWidget* body);

signals:
    void filterChanged();

private:
    QBoxLayout* m_header;
    QWidget* m_title;
    QButtonGroup* m_filters;
    FilterBar* m_bar = nullptr;
    QStringList m_filterTexts;
};

/// A hairline across a column, or down a row.
QWidget* makeRule(Qt::Orientation orientation = Qt::Horizontal);
/// A button that is only an icon.
QPushButton* makeIconButton(const char* name, Icon icon, const QString& meaning);

} // namespace tiffin::ui
