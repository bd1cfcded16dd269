#pragma once

#include "ui/manage/section.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QStackedWidget;

namespace tiffin {
class Client;
}

namespace tiffin::ui {

/// A side list of sections, and the page of the chosen one. Each section is also an action, "show" and its
/// name.
class SectionView : public QWidget {
    Q_OBJECT

public:
    explicit SectionView(Client& client, QWidget* parent = nullptr);

    /// It is left out if it is not for whoever is signed in.
    void addSection(Section section);
    /// Names the sections that are added next. It shows once one of them does.
    void addHeading(const QString& heading) { m_heading = heading; }
    void showSection(const QString& name);
    bool hasSections() const { return !m_sections.empty(); }
    /// Null until a section has been shown.
    QWidget* shownPage() const;

signals:
    void pageShown();

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        Section section;
        QWidget* page = nullptr;
    };

    void showPage(int index);
    void step(int by);

    Client& m_client;
    std::vector<Entry> m_sections;
    QString m_heading;
    QButtonGroup* m_buttons;
    QBoxLayout* m_side;
    QStackedWidget* m_pages;
};

} // namespace tiffin::ui
