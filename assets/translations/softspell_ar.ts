<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>ChangesList</name>
    <message>
        <source>Changes</source>
        <translation>التغييرات</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>المستندات</translation>
    </message>
</context>
<context>
    <name>ClipboardWindow</name>
    <message>
        <source>Review the clipboard</source>
        <translation>مراجعة الحافظة</translation>
    </message>
    <message>
        <source>Copy as shown</source>
        <translation>نسخ كما هو</translation>
    </message>
    <message>
        <source>Fix and copy</source>
        <translation>تصحيح ونسخ</translation>
    </message>
    <message>
        <source>Your changes have not been copied.</source>
        <translation>لم تُنسخ تعديلاتك.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>عدم الحفظ</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>ليس في الحافظة نص.</translation>
    </message>
</context>
<context>
    <name>CorrectFilesDialog</name>
    <message>
        <source>Correct files</source>
        <translation>تصحيح ملفات</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>الملفات</translation>
    </message>
    <message>
        <source>File</source>
        <translation>الملف</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>التغييرات</translation>
    </message>
    <message>
        <source>Track the changes in Word and OpenDocument files</source>
        <translation>تعقّب التغييرات في ملفات Word وOpenDocument</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>إضافة ملفات…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>إضافة مجلد…</translation>
    </message>
    <message>
        <source>Correct the ticked files</source>
        <translation>تصحيح الملفات المحددة</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>جارٍ التدقيق…</translation>
    </message>
    <message>
        <source>Files to correct: {count}.</source>
        <translation>الملفات التي ستُصحَّح: {count}.</translation>
    </message>
    <message>
        <source>Changes: {count}.</source>
        <translation>التغييرات: {count}.</translation>
    </message>
    <message>
        <source>Files corrected: {count}.</source>
        <translation>الملفات المصحَّحة: {count}.</translation>
    </message>
    <message>
        <source>Files that failed: {count}.</source>
        <translation>الملفات المتعذّرة: {count}.</translation>
    </message>
    <message>
        <source>Add files to see their changes. Nothing is written until you ask.</source>
        <translation>أضف ملفات لترى تغييراتها. لا يُكتب شيء حتى تطلب ذلك.</translation>
    </message>
    <message>
        <source>There is nothing to correct.</source>
        <translation>لا شيء يحتاج إلى تصحيح.</translation>
    </message>
    <message>
        <source>Correcting…</source>
        <translation>جارٍ التصحيح…</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>صُحِّح</translation>
    </message>
    <message>
        <source>None</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>DictionaryDialog</name>
    <message>
        <source>My dictionary</source>
        <translation>قاموسي</translation>
    </message>
    <message>
        <source>Words and names that exist, with or without prefixes and pronouns.</source>
        <translation>كلمات وأسماء صحيحة، مجردةً أو مع السوابق والضمائر.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>الكلمات</translation>
    </message>
    <message>
        <source>Search, or type a word or a name to add</source>
        <translation>ابحث، أو اكتب كلمة أو اسمًا لإضافته</translation>
    </message>
</context>
<context>
    <name>DocumentTab</name>
    <message>
        <source>Untitled</source>
        <translation>بلا عنوان</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>تعذّر فتح الملف.</translation>
    </message>
    <message>
        <source>Another program has changed this file.</source>
        <translation>غيّر برنامج آخر هذا الملف.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>إعادة التحميل</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>إبقاء نسختي</translation>
    </message>
    <message>
        <source>The file was moved or deleted. Save it to keep the text.</source>
        <translation>نُقل الملف أو حُذف. احفظه لئلا يضيع النص.</translation>
    </message>
    <message>
        <source>This file holds data or code, which a fix could break. Accept all leaves it alone.</source>
        <translation>في هذا الملف بيانات أو شفرة قد يفسدها التصحيح، فلا يمسّه «قبول الكل».</translation>
    </message>
    <message>
        <source>Check only its strings</source>
        <translation>تدقيق نصوصه وحدها</translation>
    </message>
    <message>
        <source>Treat it as text</source>
        <translation>معاملته نصًّا</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>إخفاء</translation>
    </message>
    <message>
        <source>This file is protected against editing. Its protection can be stopped in Word.</source>
        <translation>هذا الملف محمي من التعديل، ويمكن إيقاف حمايته في Word.</translation>
    </message>
    <message>
        <source>This file reads as nonsense, so it is not checked. It may be in another encoding.</source>
        <translation>نص هذا الملف غير مفهوم، فلم يُدقَّق. لعله بترميز آخر.</translation>
    </message>
    <message>
        <source>Reopen with encoding</source>
        <translation>إعادة الفتح بترميز</translation>
    </message>
    <message>
        <source>Choose the encoding…</source>
        <translation>اختيار الترميز…</translation>
    </message>
    <message>
        <source>Your decisions cannot be kept.</source>
        <translation>تعذّر حفظ قراراتك.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>النص</translation>
    </message>
    <message>
        <source>Unsaved text cannot be kept for recovery.</source>
        <translation>تعذّر الاحتفاظ بنسخة استرداد من النص غير المحفوظ.</translation>
    </message>
</context>
<context>
    <name>Failures</name>
    <message>
        <source>is damaged, or in another encoding</source>
        <translation>تالف، أو بترميز آخر</translation>
    </message>
    <message>
        <source>is data or code, and is left alone</source>
        <translation>بيانات أو شفرة، فلا يُصحَّح</translation>
    </message>
    <message>
        <source>Unexpected error: {detail}</source>
        <translation>خطأ غير متوقع: {detail}</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Matches: {count}</source>
        <translation>النتائج: {count}</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>لا نتائج</translation>
    </message>
    <message>
        <source>Replaced: {count}</source>
        <translation>الاستبدالات: {count}</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>النص البديل</translation>
    </message>
    <message>
        <source>Ignore diacritics</source>
        <translation>تجاهل التشكيل</translation>
    </message>
    <message>
        <source>Ignore tatweel</source>
        <translation>تجاهل التطويل</translation>
    </message>
    <message>
        <source>Ignore hamza forms</source>
        <translation>تجاهل صور الهمزة</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>كلمات كاملة</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>استبدال الكل</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>النتيجة السابقة</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>النتيجة التالية</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>FindingsModel</name>
    <message>
        <source>Places: {count}</source>
        <translation>المواضع: {count}</translation>
    </message>
</context>
<context>
    <name>HandingOn</name>
    <message>
        <source>Author&apos;s name</source>
        <translation>اسم المراجع</translation>
    </message>
    <message>
        <source>Your name on tracked changes and comments:</source>
        <translation>اسمك على التغييرات المتعقَّبة والتعليقات:</translation>
    </message>
    <message>
        <source>{name} with comments</source>
        <translation>{name} بالتعليقات</translation>
    </message>
    <message>
        <source>Save a copy with comments</source>
        <translation>حفظ نسخة بالتعليقات</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>It must end in .docx.</source>
        <translation>يجب أن ينتهي باللاحقة docx.</translation>
    </message>
    <message>
        <source>The copy could not be saved.</source>
        <translation>تعذّر حفظ النسخة.</translation>
    </message>
</context>
<context>
    <name>HouseStyleDialog</name>
    <message>
        <source>Word or phrase</source>
        <translation>الكلمة أو العبارة</translation>
    </message>
    <message>
        <source>Write instead</source>
        <translation>يُكتب بدلها</translation>
    </message>
    <message>
        <source>Note (optional)</source>
        <translation>ملاحظة (اختيارية)</translation>
    </message>
    <message>
        <source>House style</source>
        <translation>دليل الأسلوب</translation>
    </message>
    <message>
        <source>Your own replacements. They apply wherever Softspell checks.</source>
        <translation>بدائلك الخاصة، وتُطبَّق حيثما دقّق Softspell.</translation>
    </message>
    <message>
        <source>All forms</source>
        <translation>بكل تصاريفها</translation>
    </message>
    <message>
        <source>An entry for هام then covers هامة, الهامين and its other forms too.</source>
        <translation>فيشمل مدخل «هام» كلمات «هامة» و«الهامين» وسائر تصاريفها.</translation>
    </message>
</context>
<context>
    <name>LearningDialog</name>
    <message>
        <source>Learn from my documents</source>
        <translation>التعلّم من مستنداتي</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>الكلمات</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>الكلمة</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>مرات الورود</translation>
    </message>
    <message>
        <source>First used</source>
        <translation>أول استعمال</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>المستند</translation>
    </message>
    <message>
        <source>Learned on</source>
        <translation>تاريخ التعلّم</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>المستندات</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Learn from files…</source>
        <translation>التعلّم من ملفات…</translation>
    </message>
    <message>
        <source>Learn from a folder…</source>
        <translation>التعلّم من مجلد…</translation>
    </message>
    <message>
        <source>Forget the selection</source>
        <translation>نسيان المحدد</translation>
    </message>
    <message>
        <source>Forget everything</source>
        <translation>نسيان الكل</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Words learned from your documents are accepted and suggested. They stay on this computer.</source>
        <translation>الكلمات المتعلَّمة من مستنداتك تُقبل وتُقترح، ولا تغادر هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>جارٍ التعلّم…</translation>
    </message>
    <message>
        <source>Words learned: {count}.</source>
        <translation>الكلمات المتعلَّمة: {count}.</translation>
    </message>
    <message>
        <source>Files already known: {count}.</source>
        <translation>الملفات المعروفة من قبل: {count}.</translation>
    </message>
    <message>
        <source>Files that failed: {count}.</source>
        <translation>الملفات المتعذّرة: {count}.</translation>
    </message>
    <message>
        <source>Forget all learned words?</source>
        <translation>أتريد نسيان كل الكلمات المتعلَّمة؟</translation>
    </message>
    <message>
        <source>Your documents and your dictionary stay.</source>
        <translation>تبقى مستنداتك وقاموسك كما هي.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>تعذّر تنفيذ ذلك.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>The spelling check failed. You can still write and save.</source>
        <translation>تعطّل التدقيق الإملائي. يمكنك متابعة الكتابة والحفظ.</translation>
    </message>
    <message>
        <source>Your own words could not be read.</source>
        <translation>تعذّرت قراءة كلماتك المحفوظة.</translation>
    </message>
    <message>
        <source>Your settings cannot be kept.</source>
        <translation>تعذّر حفظ إعداداتك.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;تحرير</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>م&amp;راجعة</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديد</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>فتح…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>الملفات الأخيرة</translation>
    </message>
    <message>
        <source>Reopen with encoding</source>
        <translation>إعادة الفتح بترميز</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>حفظ باسم…</translation>
    </message>
    <message>
        <source>Track changes</source>
        <translation>تعقّب التغييرات</translation>
    </message>
    <message>
        <source>Save a copy with comments…</source>
        <translation>حفظ نسخة بالتعليقات…</translation>
    </message>
    <message>
        <source>Author&apos;s name…</source>
        <translation>اسم المراجع…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>تصدير تقرير</translation>
    </message>
    <message>
        <source>As a web page…</source>
        <translation>صفحةَ ويب…</translation>
    </message>
    <message>
        <source>As PDF…</source>
        <translation>بصيغة PDF…</translation>
    </message>
    <message>
        <source>Export as PDF…</source>
        <translation>تصدير بصيغة PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>طباعة…</translation>
    </message>
    <message>
        <source>Correct files…</source>
        <translation>تصحيح ملفات…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>بحث…</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>البحث عن التالي</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>البحث عن السابق</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>استبدال…</translation>
    </message>
    <message>
        <source>Add punctuation…</source>
        <translation>إضافة الترقيم…</translation>
    </message>
    <message>
        <source>Vowel marks</source>
        <translation>التشكيل</translation>
    </message>
    <message>
        <source>Add all</source>
        <translation>تشكيل تام</translation>
    </message>
    <message>
        <source>Add without endings</source>
        <translation>تشكيل دون أواخر الكلمات</translation>
    </message>
    <message>
        <source>Add only where needed</source>
        <translation>تشكيل ما يلتبس فقط</translation>
    </message>
    <message>
        <source>Remove all marks</source>
        <translation>إزالة التشكيل</translation>
    </message>
    <message>
        <source>Bring back rejected suggestions</source>
        <translation>استعادة الاقتراحات المرفوضة</translation>
    </message>
    <message>
        <source>Forget the rejections in all files…</source>
        <translation>نسيان المرفوضات في كل الملفات…</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>أنواع الأخطاء</translation>
    </message>
    <message>
        <source>Strict usage</source>
        <translation>التشدد في الاستعمال</translation>
    </message>
    <message>
        <source>Rules switched off…</source>
        <translation>القواعد الموقوفة…</translation>
    </message>
    <message>
        <source>Correct as I type</source>
        <translation>التصحيح أثناء الكتابة</translation>
    </message>
    <message>
        <source>My dictionary…</source>
        <translation>قاموسي…</translation>
    </message>
    <message>
        <source>House style…</source>
        <translation>دليل الأسلوب…</translation>
    </message>
    <message>
        <source>Learn from my documents…</source>
        <translation>التعلّم من مستنداتي…</translation>
    </message>
    <message>
        <source>Review the clipboard</source>
        <translation>مراجعة الحافظة</translation>
    </message>
    <message>
        <source>Use in other programs…</source>
        <translation>الاستخدام في برامج أخرى…</translation>
    </message>
    <message>
        <source>Review panel</source>
        <translation>لوحة المراجعة</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>تكبير</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>تصغير</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>الحجم الأصلي</translation>
    </message>
    <message>
        <source>Font…</source>
        <translation>الخط…</translation>
    </message>
    <message>
        <source>Right to left</source>
        <translation>من اليمين إلى اليسار</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>من اليسار إلى اليمين</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>اتجاه النص</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>اللسان التالي</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>اللسان السابق</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>فتح النص التجريبي</translation>
    </message>
    <message>
        <source>Add to the applications menu</source>
        <translation>إضافة إلى قائمة التطبيقات</translation>
    </message>
    <message>
        <source>About Softspell</source>
        <translation>حول Softspell</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>مسح القائمة</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>إخفاء</translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message>
        <source>Accept all</source>
        <translation>قبول الكل</translation>
    </message>
    <message>
        <source>Checking the rest of the document…</source>
        <translation>جارٍ تدقيق بقية المستند…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Changes: {count}. The least sure come first: untick any that you do not want.</source>
        <translation>التغييرات: {count}. أقلها يقينًا في الأعلى، فألغِ تحديد ما لا تريده.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Apply changes</source>
        <translation>تطبيق التغييرات</translation>
    </message>
    <message>
        <source>There is no certain mistake to correct.</source>
        <translation>لا يوجد خطأ مؤكد لتصحيحه.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Export as PDF</source>
        <translation>تصدير بصيغة PDF</translation>
    </message>
    <message>
        <source>The PDF could not be saved.</source>
        <translation>تعذّر حفظ ملف PDF.</translation>
    </message>
</context>
<context>
    <name>ProgramsDialog</name>
    <message>
        <source>Use in other programs</source>
        <translation>الاستخدام في برامج أخرى</translation>
    </message>
    <message>
        <source>Check text for other programs while Softspell is open</source>
        <translation>تدقيق النص للبرامج الأخرى ما دام Softspell مفتوحًا</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>البرامج</translation>
    </message>
    <message>
        <source>What to copy</source>
        <translation>النص المطلوب نسخه</translation>
    </message>
    <message>
        <source>Running at {address}, for this computer only.</source>
        <translation>يعمل على العنوان {address}، لهذا الحاسوب وحده.</translation>
    </message>
    <message>
        <source>Not running.</source>
        <translation>متوقف.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>{name} report</source>
        <translation>تقرير {name}</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>تصدير تقرير</translation>
    </message>
    <message>
        <source>The report could not be saved.</source>
        <translation>تعذّر حفظ التقرير.</translation>
    </message>
</context>
<context>
    <name>ReviewDesk</name>
    <message>
        <source>The spelling check failed.</source>
        <translation>تعطّل التدقيق الإملائي.</translation>
    </message>
    <message>
        <source>Nothing to check yet.</source>
        <translation>لا نص للتدقيق بعد.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>جارٍ التدقيق…</translation>
    </message>
    <message>
        <source>Not checked: the file may be in another encoding.</source>
        <translation>لم يُدقَّق: لعل الملف بترميز آخر.</translation>
    </message>
    <message>
        <source>No mistakes found.</source>
        <translation>لم يُعثر على أخطاء.</translation>
    </message>
    <message>
        <source>Not checked: there is no Arabic prose here.</source>
        <translation>لم يُدقَّق: ليس هنا نص عربي.</translation>
    </message>
    <message>
        <source>Nothing left to review.</source>
        <translation>لم يبقَ شيء للمراجعة.</translation>
    </message>
    <message>
        <source>No mistakes found in the categories that are on.</source>
        <translation>لا أخطاء من الأنواع المفعّلة.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>الخطأ التالي</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>الخطأ السابق</translation>
    </message>
    <message>
        <source>Go to the list and back</source>
        <translation>التنقل بين النص والقائمة</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>قبول</translation>
    </message>
    <message>
        <source>Accept all like this</source>
        <translation>قبول كل ما يماثله</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>Ignore in this document</source>
        <translation>تجاهل في هذا المستند</translation>
    </message>
    <message>
        <source>Add to my dictionary</source>
        <translation>إضافة إلى قاموسي</translation>
    </message>
    <message>
        <source>Switch off this rule</source>
        <translation>إيقاف هذه القاعدة</translation>
    </message>
    <message>
        <source>Accept all…</source>
        <translation>قبول الكل…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>قص</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>تحديد الكل</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>تصحيح الكل</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>Add word</source>
        <translation>إلى القاموس</translation>
    </message>
    <message>
        <source>This file is protected against editing.</source>
        <translation>هذا الملف محمي من التعديل.</translation>
    </message>
    <message>
        <source>Here edits stay within a paragraph, and pictures, fields and note marks stay in place.</source>
        <translation>يكون التعديل هنا داخل الفقرة، وتبقى الصور والحقول وأرقام الحواشي في مواضعها.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Doubts</source>
        <translation>مواضع الشك</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>الملاحظات</translation>
    </message>
    <message>
        <source>Accept all…</source>
        <translation>قبول الكل…</translation>
    </message>
</context>
<context>
    <name>Reviewer</name>
    <message>
        <source>Checking the rest of the document…</source>
        <translation>جارٍ تدقيق بقية المستند…</translation>
    </message>
    <message>
        <source>That was the last one.</source>
        <translation>كان ذلك آخر موضع.</translation>
    </message>
    <message>
        <source>{way} everywhere</source>
        <translation>{way} في كل المواضع</translation>
    </message>
    <message>
        <source>The rule is off everywhere. Review → Categories switches it on again.</source>
        <translation>أُوقفت القاعدة في كل مكان. لتفعيلها: مراجعة ← أنواع الأخطاء.</translation>
    </message>
    <message>
        <source>The word could not be added.</source>
        <translation>تعذّرت إضافة الكلمة.</translation>
    </message>
    <message>
        <source>Added to your dictionary: {entry}</source>
        <translation>أضيف إلى قاموسك: {entry}</translation>
    </message>
    <message>
        <source>Corrections made: {count}</source>
        <translation>التصحيحات المنفَّذة: {count}</translation>
    </message>
</context>
<context>
    <name>RewriteDialog</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Apply changes</source>
        <translation>تطبيق التغييرات</translation>
    </message>
    <message>
        <source>Changes: {count}. The least sure come first: untick any that you do not want.</source>
        <translation>التغييرات: {count}. أقلها يقينًا في الأعلى، فألغِ تحديد ما لا تريده.</translation>
    </message>
    <message>
        <source>Reading the text…</source>
        <translation>جارٍ قراءة النص…</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules switched off</source>
        <translation>القواعد الموقوفة</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>القاعدة</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>شرحها</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>تفعيل</translation>
    </message>
    <message>
        <source>Any rule can be switched off from its card. That holds wherever Softspell checks.</source>
        <translation>لك أن توقف أي قاعدة من بطاقتها، فتتوقف حيثما دقّق Softspell.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Overwrite</source>
        <translation>الكتابة فوقه</translation>
    </message>
    <message>
        <source>Another program has changed {name}.</source>
        <translation>غيّر برنامج آخر الملف {name}.</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation>الكتابة فوقه تمحو تلك التغييرات.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>حفظ باسم…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>حفظ باسم</translation>
    </message>
    <message>
        <source>This file keeps its format, so its name must end in {suffix}.</source>
        <translation>يحتفظ هذا الملف بصيغته، فيجب أن ينتهي اسمه باللاحقة {suffix}.</translation>
    </message>
    <message>
        <source>This is a text file, so its name cannot end in {suffix}.</source>
        <translation>هذا ملف نصي، فلا يصح أن ينتهي اسمه باللاحقة {suffix}.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>أتريد حفظ التغييرات في {name}؟</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>ستضيع إن لم تحفظها.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>عدم الحفظ</translation>
    </message>
    <message>
        <source>{name} could not be saved. Your text is still here.</source>
        <translation>تعذّر حفظ {name}. نصك ما زال هنا.</translation>
    </message>
    <message>
        <source>Track the changes</source>
        <translation>تعقّب التغييرات</translation>
    </message>
    <message>
        <source>Save your edits as tracked changes?</source>
        <translation>أتحفظ تعديلاتك مع تعقّب التغييرات؟</translation>
    </message>
    <message>
        <source>The author can then accept or reject each edit.</source>
        <translation>فيستطيع الكاتب أن يقبل كل تعديل أو يرفضه.</translation>
    </message>
    <message>
        <source>Save without tracking</source>
        <translation>حفظ بلا تعقّب</translation>
    </message>
    <message>
        <source>The text has characters that {encoding} cannot hold.</source>
        <translation>في النص رموز لا يتسع لها الترميز {encoding}.</translation>
    </message>
    <message>
        <source>UTF-8 holds every character.</source>
        <translation>الترميز UTF-8 يتسع لكل الرموز.</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>حفظ بالترميز UTF-8</translation>
    </message>
</context>
<context>
    <name>ServerSwitch</name>
    <message>
        <source>Other programs cannot be served.</source>
        <translation>تعذّر التدقيق للبرامج الأخرى.</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Checking…</source>
        <translation>جارٍ التدقيق…</translation>
    </message>
    <message>
        <source>To review: {count}</source>
        <translation>للمراجعة: {count}</translation>
    </message>
    <message>
        <source>Words: {selected} of {count}</source>
        <translation>الكلمات: {selected} من {count}</translation>
    </message>
    <message>
        <source>Words: {count}</source>
        <translation>الكلمات: {count}</translation>
    </message>
    <message>
        <source>changes tracked</source>
        <translation>مع تعقّب التغييرات</translation>
    </message>
</context>
<context>
    <name>Structure</name>
    <message>
        <source>Table: row {row}, column {column}</source>
        <translation>جدول: الصف {row}، العمود {column}</translation>
    </message>
    <message>
        <source>Text box</source>
        <translation>مربع نص</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>رأس الصفحة</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>تذييل الصفحة</translation>
    </message>
    <message>
        <source>Footnote {number}</source>
        <translation>الحاشية {number}</translation>
    </message>
    <message>
        <source>Endnote {number}</source>
        <translation>التعليق الختامي {number}</translation>
    </message>
    <message>
        <source>Slide {number}</source>
        <translation>الشريحة {number}</translation>
    </message>
    <message>
        <source>Notes of slide {number}</source>
        <translation>ملاحظات الشريحة {number}</translation>
    </message>
</context>
<context>
    <name>SuggestionCard</name>
    <message>
        <source>Your own correction</source>
        <translation>تصحيحك أنت</translation>
    </message>
    <message>
        <source>Your own (Tab)</source>
        <translation>تصحيحك (Tab)</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>قبول</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
</context>
<context>
    <name>TaskDialog</name>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>جارٍ الإيقاف…</translation>
    </message>
    <message>
        <source>The work failed.</source>
        <translation>تعذّر إتمام العمل.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>أُوقف العمل.</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>الأمر</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>تعذّر تنفيذ ذلك.</translation>
    </message>
    <message>
        <source>Forget what you rejected and ignored in every file?</source>
        <translation>أتريد نسيان ما رفضته وتجاهلته في كل الملفات؟</translation>
    </message>
    <message>
        <source>Those suggestions will come back.</source>
        <translation>ستعود تلك الاقتراحات إلى الظهور.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>نسيان</translation>
    </message>
    <message>
        <source>Add punctuation</source>
        <translation>إضافة الترقيم</translation>
    </message>
    <message>
        <source>Vowel marks</source>
        <translation>التشكيل</translation>
    </message>
    <message>
        <source>Softspell is now in the applications menu.</source>
        <translation>أُضيف Softspell إلى قائمة التطبيقات.</translation>
    </message>
    <message>
        <source>Corrects Arabic spelling in context. Your text never leaves this computer.</source>
        <translation>يصحّح الإملاء العربي بحسب السياق. نصك لا يغادر هذا الحاسوب.</translation>
    </message>
    <message>
        <source>This file is not read as text, so it is left alone.</source>
        <translation>لا يُقرأ هذا الملف نصًّا، فيُترك كما هو.</translation>
    </message>
    <message>
        <source>Changes made: {count}.</source>
        <translation>التغييرات المنفَّذة: {count}.</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>لا شيء يحتاج إلى تغيير.</translation>
    </message>
    <message>
        <source>Unsure words, underlined for review: {unsure}.</source>
        <translation>كلمات غير مؤكدة تحتها خط للمراجعة: {unsure}.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Proofread Arabic, in context</source>
        <translation>تدقيق العربية في سياقها</translation>
    </message>
    <message>
        <source>Type or paste Arabic text, or drop a file here</source>
        <translation>اكتب نصًا عربيًا أو الصقه، أو أفلت ملفًا هنا</translation>
    </message>
    <message>
        <source>Click an underlined word, or press F7 to go through them all.</source>
        <translation>انقر كلمة تحتها خط، أو اضغط F7 لتمرّ بها كلها.</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>جرّب نصًّا جاهزًا</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>افتح ملفًّا…</translation>
    </message>
</context>
<context>
    <name>WholeCheck</name>
    <message>
        <source>Checking the rest of the text…</source>
        <translation>جارٍ تدقيق بقية النص…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Widgets</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>WordListDialog</name>
    <message>
        <source>That could not be done.</source>
        <translation>تعذّر تنفيذ ذلك.</translation>
    </message>
    <message>
        <source>Entries: {count}</source>
        <translation>المدخلات: {count}</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>استيراد…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Grammar</source>
        <translation>نحو</translation>
    </message>
    <message>
        <source>Unknown word</source>
        <translation>كلمة مجهولة</translation>
    </message>
    <message>
        <source>Spelling mistake</source>
        <translation>خطأ إملائي</translation>
    </message>
    <message>
        <source>Doubt: it may be right as written</source>
        <translation>موضع شك: قد يصح كما كُتب</translation>
    </message>
    <message>
        <source>Punctuation, usage or consistency</source>
        <translation>ترقيم أو استعمال أو توحيد</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>موضع شك</translation>
    </message>
    <message>
        <source>{verdict}: {written}, suggestion {suggestion}</source>
        <translation>{verdict}: {written}، والمقترح {suggestion}</translation>
    </message>
    <message>
        <source>This is only a guess. Take it if it is what you meant.</source>
        <translation>هذا تخمين لا أكثر، فخذ به إن كان هو المقصود.</translation>
    </message>
</context>
<context>
    <name>Worker</name>
    <message>
        <source>The model could not be loaded.</source>
        <translation>تعذّر تحميل النموذج.</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Could not open {cause}</source>
        <translation>تعذّر فتح {cause}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>{name} could not be opened.</source>
        <translation>تعذّر فتح {name}.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered.</source>
        <translation>تعذّر استرداد عمل غير محفوظ.</translation>
    </message>
    <message>
        <source>This text was recovered after a crash. It is not saved yet.</source>
        <translation>استُردّ هذا النص بعد إغلاق مفاجئ، ولم يُحفظ بعد.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>_ChangesModel</name>
    <message>
        <source>Ticked</source>
        <translation>محدد</translation>
    </message>
    <message>
        <source>Partly ticked</source>
        <translation>محدد جزئيًّا</translation>
    </message>
    <message>
        <source>Not ticked</source>
        <translation>غير محدد</translation>
    </message>
</context>
</TS>
